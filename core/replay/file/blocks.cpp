#include "core/replay/file/blocks.h"

#include "core/replay/coding/limits.h"
#include "core/replay/replay.h"

#include <google/protobuf/io/coded_stream.h>
#include <xxhash.h>

namespace coil::replay {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;

constexpr std::string_view kMagic = "COILPLAY";
constexpr std::size_t kWordSize = 4;
constexpr std::size_t kLongestVarint = 5;

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

void appendVarint(std::string& bytes, std::uint32_t number) {
    std::array<std::uint8_t, kLongestVarint> buffer{};
    bytes.append(buffer.data(), CodedOutputStream::WriteVarint32ToArray(number, buffer.data()));
}

void appendWord(std::string& bytes, std::uint32_t number) {
    std::array<std::uint8_t, kWordSize> buffer{};
    bytes.append(buffer.data(), CodedOutputStream::WriteLittleEndian32ToArray(number, buffer.data()));
}

std::uint32_t wordAt(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    CodedInputStream::ReadLittleEndian32FromArray(bytesOf(bytes) + at, &number);
    return number;
}

/// With the offset as its seed, a block is sound only where it was written.
std::uint32_t checksumOf(std::string_view bytes, std::size_t offset) {
    return static_cast<std::uint32_t>(XXH3_64bits_withSeed(bytes.data(), bytes.size(), offset));
}

/// An End block repeats its offset before its checksum, so that it can be found from the file's end.
std::size_t trailerSize(BlockType type) {
    return type == BlockType::End ? kWordSize : 0;
}

} // namespace

std::string signature() {
    return std::string(kMagic) + static_cast<char>(kReplayFormat);
}

void checkSignature(std::string_view bytes) {
    require(!bytes.empty(), "the file is empty");
    require(bytes.starts_with(kMagic.substr(0, bytes.size())), "this is not a Coil replay");
    require(bytes.size() > kMagic.size(), "the file is cut short");
    if (const int format = bytesOf(bytes)[kMagic.size()]; format != kReplayFormat)
        refuse("the replay is in format " + std::to_string(format) +
               ", and this version of Coil reads format " + std::to_string(kReplayFormat));
}

std::string framed(const Block& block, std::size_t offset) {
    std::string bytes{static_cast<char>(block.type), static_cast<char>(block.ticks)};
    appendVarint(bytes, block.payload.size());
    bytes += block.payload;
    if (block.type == BlockType::End)
        appendWord(bytes, offset);
    appendWord(bytes, checksumOf(bytes, offset));
    return bytes;
}

Block takeBlock(std::string_view& bytes, std::size_t offset) {
    CodedInputStream head(bytesOf(bytes), static_cast<int>(std::min(bytes.size(), 2 + kLongestVarint)));
    std::uint32_t size = 0;
    require(head.Skip(2) && head.ReadVarint32(&size), "the file is cut short");
    const auto type = static_cast<BlockType>(bytes[0]);
    const std::uint64_t checked = std::uint64_t{size} + head.CurrentPosition() + trailerSize(type);
    require(checked + kWordSize <= bytes.size(), "the file is cut short");
    require(wordAt(bytes, checked) == checksumOf(bytes.substr(0, checked), offset), "a checksum is wrong");

    const Block block{knownAs<BlockType>(bytesOf(bytes)[0]), bytesOf(bytes)[1],
                      bytes.substr(head.CurrentPosition(), size)};
    const bool isTicks = type == BlockType::Ticks;
    within(block.ticks, isTicks ? 1 : 0, isTicks ? kMostTicksInBlock : 0, "the number of ticks in a block");
    bytes.remove_prefix(checked + kWordSize);
    return block;
}

Block findEnd(std::string_view tail, std::size_t offset) {
    require(tail.size() >= 2 * kWordSize, "the file is cut short");
    const std::size_t start = wordAt(tail, tail.size() - 2 * kWordSize);
    require(start >= offset && start - offset < tail.size(), "the file is cut short");
    tail.remove_prefix(start - offset);
    const Block block = takeBlock(tail, start);
    require(block.type == BlockType::End && tail.empty(), "the file is cut short");
    return block;
}

} // namespace coil::replay
