#include "content/aseprite.hpp"

#include "content/image_file.hpp"
#include "content/image_header.hpp"
#include "content/problem.hpp"
#include "content/tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace ember {
namespace {

// Aseprite's own format keeps sizes, durations, repeats and the count of frames in 16 bits.
constexpr Allowed sheet_numbers{0, 65'535};
constexpr Allowed sheet_offsets{-65'535, 65'535};
constexpr std::size_t most_sheet_frames = 65'535;
constexpr std::size_t most_tagged_frames = 10'000'000;

/// `meta.image` holds the path as it was at export, often from another folder or another machine.
std::vector<Path> sheet_image_candidates(const Path& json, std::string named)
{
    if (named.empty()) return {Path(json).replace_extension(".png")};
    std::ranges::replace(named, '\\', '/');
    const Path beside = json.parent_path() / Path(named).filename();
    const Path as_named = (json.parent_path() / named).lexically_normal();
    return Path(named).is_absolute() ? std::vector{beside, as_named} : std::vector{as_named, beside};
}

Image load_sheet_image(const TreeNode& root, const ReadFile& read)
{
    const TreeNode* meta = root.find("meta");
    const TreeNode* named = meta ? meta->find("image") : nullptr;
    const TreeNode& blamed = named ? *named : root;
    std::string first_failure;
    for (const Path& path : sheet_image_candidates(*root.file, named ? named->as_text() : "")) {
        bool found = false;
        try {
            const std::string bytes = read(path);
            found = true;
            return decode_image(path, bytes);
        } catch (const BadInput& failure) {
            if (found) blamed.refuse(failure.what());
            if (first_failure.empty()) first_failure = failure.what();
        }
    }
    blamed.refuse(first_failure);
}

Rect read_sheet_rect(const TreeNode& node, Allowed corner)
{
    return {node.integer("x", corner), node.integer("y", corner), node.integer("w", sheet_numbers),
            node.integer("h", sheet_numbers)};
}

SpriteFrame read_sheet_frame(const TreeNode& node, const Image& image)
{
    if (node.flag("rotated", false)) node.refuse("rotated frames are not supported; Aseprite writes none");
    const Rect source = read_sheet_rect(node.need("frame"), sheet_numbers);
    if (source.x + source.width > image.width || source.y + source.height > image.height)
        node.need("frame").refuse(fmt::format("the {}x{} frame at ({}, {}) lies outside the {}x{} image",
                                              source.width, source.height, source.x, source.y, image.width,
                                              image.height));

    const TreeNode* trim = node.find("spriteSourceSize");
    const Rect kept = trim ? read_sheet_rect(*trim, sheet_offsets) : Rect{0, 0, source.width, source.height};
    const TreeNode* whole = node.find("sourceSize");
    // Inner padding makes `frame` larger than the kept pixels, equally on all sides.
    return {.source = source,
            .left = kept.x - (source.width - kept.width) / 2,
            .top = kept.y - (source.height - kept.height) / 2,
            .width = whole ? whole->integer("w", sheet_numbers) : kept.width,
            .height = whole ? whole->integer("h", sheet_numbers) : kept.height,
            .ms = node.integer("duration", 100, sheet_numbers)};
}

SpriteTag read_sheet_tag(const TreeNode& node, std::size_t frame_count)
{
    SpriteTag tag;
    tag.name = node.text("name");
    const int from = node.integer("from", sheet_numbers);
    const int to = node.integer("to", sheet_numbers);
    if (from > to || static_cast<std::size_t>(to) >= frame_count)
        node.refuse(fmt::format("the tag {} runs from frame {} to {}, but the sheet has frames 0 to {}",
                                quoted_excerpt(tag.name), from, to, frame_count - 1));

    const std::string direction = node.text("direction");
    const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
    const bool backwards = direction == "reverse" || direction == "pingpong_reverse";
    if (!bounces && !backwards && !direction.empty() && direction != "forward")
        node.refuse(fmt::format("the direction {} is not forward, reverse, pingpong or pingpong_reverse",
                                quoted_excerpt(direction)));

    const int length = to - from + 1;
    const auto nth = [&](int i) { return backwards ? to - i : from + i; };
    for (int i = 0; i < length; ++i) tag.sequence.push_back(nth(i));
    for (int i = length - 2; bounces && i > 0; --i) tag.sequence.push_back(nth(i));

    // A ping-pong counts each direction as one repeat, and shows the frame at a turn only once.
    if (const std::int64_t repeats = node.integer("repeat", 0, sheet_numbers); repeats > 0)
        tag.plays = static_cast<int>(std::min<std::int64_t>(
            bounces ? repeats * (length - 1) + 1 : repeats * length, std::numeric_limits<int>::max()));
    return tag;
}

SpriteSheet sheet_of_one_frame(Image image)
{
    const SpriteFrame frame{
        .source = {0, 0, image.width, image.height}, .width = image.width, .height = image.height};
    return {std::make_shared<const Image>(std::move(image)), {frame}, {}};
}

} // namespace

SpriteSheet load_sheet(const Path& json_or_png, const ReadFile& read)
{
    const Path path = json_or_png.lexically_normal();
    const std::string bytes = read(path);
    if (image_header(bytes) || path.extension() == ".png")
        return sheet_of_one_frame(decode_image(path, bytes));

    const TreeNode root = parse_json_tree(path, bytes);
    const TreeNode& frames = root.need("frames");
    if (frames.children.empty() || frames.children.size() > most_sheet_frames)
        frames.refuse(fmt::format("a sheet must have from 1 to {} frames", most_sheet_frames));

    SpriteSheet sheet;
    sheet.image = std::make_shared<const Image>(load_sheet_image(root, read));
    for (const TreeNode& frame : frames.children)
        sheet.frames.push_back(read_sheet_frame(frame, *sheet.image));

    const TreeNode* meta = root.find("meta");
    std::size_t tagged = 0;
    for (const TreeNode& tag : meta ? meta->list("frameTags") : std::span<const TreeNode>()) {
        tagged += sheet.tags.emplace_back(read_sheet_tag(tag, sheet.frames.size())).sequence.size();
        if (tagged > most_tagged_frames)
            tag.refuse(
                fmt::format("the tags hold more than the limit of {} frames in all", most_tagged_frames));
    }
    return sheet;
}

} // namespace ember
