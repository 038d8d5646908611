#include "core/replay/file/compression.h"

#include "core/replay/coding/limits.h"

#include <zstd.h>

namespace coil::replay {
namespace {

constexpr int kLevel = 16;
/// The window is 256 KB. A reader allows no larger one, and so needs no more memory.
constexpr int kWindowLog = 18;
/// Tables this small are quick to clear for each frame.
constexpr int kTableLog = 15;
constexpr std::size_t kChunk = 4096;

std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result))
        refuse(std::string("zstd says: ") + ZSTD_getErrorName(result));
    return result;
}

/// Makes room at the end of `bytes`, lets `fill(ZSTD_outBuffer&)` use it, and says whether it used it all.
template <class Fill>
bool appendChunk(std::string& bytes, Fill fill) {
    const std::size_t used = bytes.size();
    bytes.resize(used + kChunk);
    ZSTD_outBuffer out{bytes.data(), bytes.size(), used};
    checked(fill(out));
    bytes.resize(out.pos);
    return out.pos == out.size;
}

} // namespace

Compressor::Compressor() : m_context(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    for (const auto& [parameter, value] : {std::pair{ZSTD_c_compressionLevel, kLevel},
                                           {ZSTD_c_windowLog, kWindowLog},
                                           {ZSTD_c_hashLog, kTableLog},
                                           {ZSTD_c_chainLog, kTableLog}})
        checked(ZSTD_CCtx_setParameter(m_context.get(), parameter, value));
}

void Compressor::beginFrame() {
    checked(ZSTD_CCtx_reset(m_context.get(), ZSTD_reset_session_only));
}

std::string Compressor::compress(std::string_view part) {
    std::string bytes;
    ZSTD_inBuffer in{part.data(), part.size(), 0};
    const auto fill = [&](ZSTD_outBuffer& out) {
        return ZSTD_compressStream2(m_context.get(), &out, &in, ZSTD_e_flush);
    };
    while (appendChunk(bytes, fill)) {
    }
    return bytes;
}

Decompressor::Decompressor() : m_context(ZSTD_createDCtx(), ZSTD_freeDCtx) {
    checked(ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax, kWindowLog));
}

void Decompressor::beginFrame() {
    checked(ZSTD_DCtx_reset(m_context.get(), ZSTD_reset_session_only));
}

std::string Decompressor::decompress(std::string_view part, std::size_t mostBytes) {
    std::string bytes;
    ZSTD_inBuffer in{part.data(), part.size(), 0};
    const auto fill = [&](ZSTD_outBuffer& out) { return ZSTD_decompressStream(m_context.get(), &out, &in); };
    for (bool hasMore = !part.empty(); hasMore;) {
        hasMore = appendChunk(bytes, fill) || in.pos < in.size;
        require(bytes.size() <= mostBytes, "a block unpacks to more than it may");
    }
    return bytes;
}

} // namespace coil::replay
