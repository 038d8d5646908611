#include "core/replay/file/compression.h"

#include "core/replay/coding/limits.h"

#include <zstd.h>

namespace coil::replay {
namespace {

constexpr int kLevel = 9;

std::size_t checked(std::size_t result) {
    if (ZSTD_isError(result))
        refuse(std::string("zstd says: ") + ZSTD_getErrorName(result));
    return result;
}

} // namespace

std::string compressed(std::string_view bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(checked(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), kLevel)));
    return frame;
}

std::string decompressed(std::string_view frame, std::size_t mostBytes) {
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    require(size != ZSTD_CONTENTSIZE_ERROR, "a block is malformed");
    require(size <= mostBytes, "a block unpacks to more than it may");
    std::string bytes(size, '\0');
    bytes.resize(checked(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size())));
    return bytes;
}

} // namespace coil::replay
