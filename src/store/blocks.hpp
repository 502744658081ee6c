#pragma once

// A recording's file: a header, then blocks. Each block is compressed and checksummed by itself, so that a
// file which stops short is good up to its last whole block.

#include <cstdint>
#include <string>
#include <vector>

namespace ember {

constexpr std::uint32_t recording_format = 1;

/// The numbers are part of the format.
enum class BlockType : std::uint32_t {
    level = 1,
    rules = 2,
    keyframe = 3,
    ticks = 4,
    amendment = 5,
    cut = 6,
    end = 7
};

struct StoredBlock {
    BlockType type = BlockType::end;
    std::int32_t tick = 0;
    std::size_t offset = 0; ///< In the file, for messages.
    std::string_view packed;
};

struct BlockFile {
    int rules_version = 0;
    std::vector<StoredBlock> blocks;
};

std::string file_header(int rules_version);
std::string pack_block(BlockType type, std::int32_t tick, std::string_view payload);

/// The blocks point into `bytes`. Throws BadInput, with no file, that names what is wrong.
BlockFile split_blocks(std::string_view bytes);
std::string unpack(std::string_view packed);

} // namespace ember
