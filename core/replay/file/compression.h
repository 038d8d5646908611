#pragma once

#include <memory>
#include <string>
#include <string_view>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace coil::replay {

/// Writes a zstd frame in parts. Each part can be read as soon as those before it have been.
class Compressor {
public:
    Compressor();

    void beginFrame();
    std::string compress(std::string_view part);

private:
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> m_context;
};

class Decompressor {
public:
    Decompressor();

    void beginFrame();
    /// Throws Refusal, also when the part holds more than `mostBytes`.
    std::string decompress(std::string_view part, std::size_t mostBytes);

private:
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> m_context;
};

} // namespace coil::replay
