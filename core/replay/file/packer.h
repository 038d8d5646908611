#pragma once

#include "core/replay/coding/columns.h"

#include <memory>

namespace coil::replay {

/// Packs or unpacks the blocks of one chapter, in order. What it learns from each block shortens the next,
/// so that even a block of one second packs well.
class Packer {
public:
    Packer();
    ~Packer();

    /// Forgets all that it has learnt.
    void beginChapter();
    std::string pack(Columns columns);
    /// Throws Refusal, also when the chapter comes to hold more than kMostNumbers.
    Columns unpack(std::string_view bytes);
    /// In the chapter so far.
    std::size_t numberCount() const;

private:
    struct Model;

    std::unique_ptr<Model> m_model;
};

} // namespace coil::replay
