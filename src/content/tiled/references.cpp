#include "content/tiled/references.hpp"

#include "content/image_file.hpp"
#include "content/problem.hpp"
#include "content/tiled/layer_data.hpp"
#include "content/tiled/tiled_tree.hpp"

#include <algorithm>

namespace ember::tiled {
namespace {

/// Runs `load`, and reports its failure at the line that asked for the file.
template <typename Load>
auto blaming(const TreeNode& reference, Load load)
{
    try {
        return load();
    } catch (const BadInput& failure) {
        reference.refuse(failure.what());
    }
}

std::shared_ptr<const Image> keyed_image(Reading& reading, const TreeNode& reference, const Path& name,
                                         std::string_view bytes, Pixel colour_key)
{
    Image image = blaming(reference, [&] { return decode_image(name, bytes); });
    reading.allowances.pixels.spend(std::ssize(image.pixels), reference);
    if (colour_key != 0) std::ranges::replace(image.pixels, colour_key, Pixel{0});
    return std::make_shared<const Image>(std::move(image));
}

} // namespace

Path referenced_path(const TreeNode& reference)
{
    std::string name = reference.as_text();
    std::ranges::replace(name, '\\', '/');
    return (reference.file->parent_path() / name).lexically_normal();
}

TreeNode referenced_tree(const Reading& reading, const TreeNode& reference, std::string_view type)
{
    const Path path = referenced_path(reference);
    TreeNode root = parse_tree(path, blaming(reference, [&] { return reading.read(path); }));
    blaming(reference, [&] { expect_file_type(root, type); });
    return root;
}

std::shared_ptr<const Image> referenced_image(Reading& reading, const TreeNode& owner, Pixel colour_key)
{
    const TreeNode* reference = owner.find("image");
    if (!reference || reference->as_text().empty()) return nullptr;

    if (const std::string& text = reference->value; text.starts_with("data:"))
        return keyed_image(reading, *reference, "the embedded image",
                           from_base64(text.substr(text.find(',') + 1), *reference), colour_key);

    const Path path = referenced_path(*reference);
    std::shared_ptr<const Image>& image = reading.images[{path, colour_key}];
    if (!image)
        image = keyed_image(reading, *reference, path,
                            blaming(*reference, [&] { return reading.read(path); }), colour_key);
    return image;
}

} // namespace ember::tiled
