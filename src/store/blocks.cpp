#include "store/blocks.hpp"

#include "content/problem.hpp"
#include "engine/describe.hpp"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>
#include <zstd.h>

namespace ember {
namespace {

constexpr std::string_view magic = "EMBERREC";
constexpr std::size_t largest_block = std::size_t{1} << 30;

struct FileHead {
    std::uint32_t format = 0;
    std::int32_t rules_version = 0;
};

struct BlockHead {
    BlockType type = BlockType::end;
    std::int32_t tick = 0;
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;
};

std::uint32_t checksum_of(std::string_view bytes)
{
    return static_cast<std::uint32_t>(XXH3_64bits(bytes.data(), bytes.size()));
}

/// A head has a checksum of its own, so that a damaged size is not mistaken for a file cut short.
template <class Head>
std::string sealed(const Head& head)
{
    const std::string bytes(reinterpret_cast<const char*>(&head), sizeof(head));
    const std::uint32_t checksum = checksum_of(bytes);
    return bytes + std::string(reinterpret_cast<const char*>(&checksum), sizeof(checksum));
}

template <class Head>
constexpr std::size_t sealed_size = sizeof(Head) + sizeof(std::uint32_t);

BadInput damaged_at(std::size_t offset)
{
    return BadInput(fmt::format("the recording is damaged: the checksum at byte {} does not match", offset));
}

} // namespace

std::string file_header(int rules_version)
{
    return std::string(magic) + sealed(FileHead{recording_format, rules_version});
}

std::string pack_block(BlockType type, std::int32_t tick, std::string_view payload)
{
    std::string packed(ZSTD_compressBound(payload.size()), '\0');
    // A horde's keyframe must not keep a core busy for long.
    const int effort = payload.size() > (std::size_t{1} << 20) ? 1 : 6;
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), payload.data(), payload.size(), effort);
    if (ZSTD_isError(size) != 0 || payload.size() > largest_block)
        throw BadInput("a part of the recording is larger than the limit of 1 GiB");
    packed.resize(size);
    return sealed(BlockHead{type, tick, static_cast<std::uint32_t>(size), checksum_of(packed)}) + packed;
}

BlockFile split_blocks(std::string_view bytes)
{
    if (bytes.empty()) throw BadInput("is empty, so it is not a recording");
    if (bytes.substr(0, magic.size()) != magic.substr(0, bytes.size()))
        throw BadInput("is not an Emberwarren recording");
    std::size_t offset = magic.size() + sealed_size<FileHead>;
    if (bytes.size() < offset) throw BadInput("the recording was cut short before its first tick");
    const auto file_head = read_record<FileHead>(&bytes[magic.size()]);
    if (file_head.format > recording_format) {
        throw BadInput(fmt::format(
            "the recording has format version {}, and this release reads up to {}; it needs a newer release",
            file_head.format, recording_format));
    }
    if (!bytes.substr(magic.size()).starts_with(sealed(file_head))) throw damaged_at(magic.size());

    BlockFile file{file_head.rules_version, {}};
    // After a power cut, a file's last bytes may be zeros that were never written.
    const std::size_t written = bytes.find_last_not_of('\0') + 1;
    while (bytes.size() - offset >= sealed_size<BlockHead>) {
        const auto head = read_record<BlockHead>(&bytes[offset]);
        const std::size_t start = offset + sealed_size<BlockHead>;
        if (!bytes.substr(offset).starts_with(sealed(head))) {
            if (written < start) break;
            throw damaged_at(offset);
        }
        if (head.size > bytes.size() - start) break;
        const std::string_view packed = bytes.substr(start, head.size);
        if (checksum_of(packed) != head.checksum) {
            if (written + sizeof(Word) < start + head.size) break;
            throw damaged_at(offset);
        }
        file.blocks.push_back({head.type, head.tick, offset, packed});
        offset = start + head.size;
    }
    return file;
}

std::string unpack(std::string_view packed)
{
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largest_block)
        throw BadInput("a part of the recording is damaged, or larger than the limit of 1 GiB");
    std::string payload(size, '\0');
    if (ZSTD_decompress(payload.data(), payload.size(), packed.data(), packed.size()) != size)
        throw BadInput("a part of the recording is damaged");
    return payload;
}

} // namespace ember
