#pragma once

#include "app/formats/formats.h"
#include "app/formats/tiled/element.h"

namespace coil::tiled {

/// Counts what an import has no use for, and what it takes otherwise than it was drawn.
class ImportReport {
public:
    void ignore(const std::string& what, int count = 1) { m_ignored[what] += count; }
    /// `owner` is as in "the layer \"Sky\"".
    void ignore(const Properties& properties, const std::string& owner);
    void change(const std::string& how, int count = 1) { m_changed[how] += count; }

    /// A line for each kind.
    void addTo(Imported& imported) const;

private:
    std::map<std::string, int> m_ignored;
    std::map<std::string, int> m_changed;
};

} // namespace coil::tiled
