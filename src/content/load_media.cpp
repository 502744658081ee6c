#include "content/load_media.hpp"

#include "content/field_values.hpp"
#include "content/image_file.hpp"
#include "content/toml_file.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/animation.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace ember {
namespace {

constexpr int glyphs_in_a_row = 16;
constexpr std::size_t most_sprite_pixels = std::size_t{1} << 27;

int inked_width(const Image& image, Rect cell)
{
    int width = 0;
    for (int y = cell.y; y < cell.y + cell.height; ++y) {
        for (int x = width; x < cell.width; ++x) width = image.row(y)[cell.x + x] != 0 ? x + 1 : width;
    }
    return width;
}

} // namespace

Font load_font(const Assets& assets, Problems& problems)
{
    const TomlFile file(assets.find("fonts/ember.toml"), read_file, problems);
    file.expect_keys(file.root, {"cell", "space", "glyphs"});
    if (!file.require_keys(file.root, {"cell", "space", "glyphs"})) return {};
    const glm::ivec2 cell = file.pair(file.root, "cell", 256).value_or(Vec2{});
    Font font{std::make_shared<const Image>(load_image(assets.find("fonts/ember.png"), read_file)),
              cell.y,
              static_cast<int>(file.whole(file.root, "space", 0, 256).value_or(0)),
              {}};
    int index = 0;
    for (const char32_t letter :
         boost::locale::conv::utf_to_utf<char32_t>(file.text(file.root, "glyphs").value_or(""))) {
        Rect glyph{index % glyphs_in_a_row * cell.x, index / glyphs_in_a_row * cell.y, cell.x, cell.y};
        if (cell.x < 1 || cell.y < 1 || glyph.x + cell.x > font.image->width ||
            glyph.y + cell.y > font.image->height) {
            file.complain(*file.root.get("cell"), "the glyphs' cells do not fit in ember.png");
            return {};
        }
        glyph.width = inked_width(*font.image, glyph);
        font.glyphs[letter] = glyph;
        ++index;
    }
    return font;
}

Media load_media(const Assets& assets, Problems& problems)
{
    Media media;
    std::size_t pixels = 0;
    for (const auto& file : assets.sprites()) {
        if (pixels > most_sprite_pixels) break;
        attempt({file.second.string(), 0}, problems, [&] {
            std::shared_ptr<const SpriteSheet> sheet = assets.sheet(file.second);
            pixels += sheet->image->pixels.size();
            if (pixels > most_sprite_pixels)
                throw BadInput("with this one, the sprites exceed the limit of 134217728 pixels in all");
            media.sheets[name_of(file.first)] = std::move(sheet);
        });
    }
    attempt({}, problems, [&] { media.font = load_font(assets, problems); });
    return media;
}

std::shared_ptr<const Media> load_media(const Assets& assets)
{
    Problems problems;
    auto media = std::make_shared<const Media>(load_media(assets, problems));
    refuse_any(std::move(problems));
    return media;
}

Problems missing_tags(const LoadedDefinitions& loaded, const Media& media)
{
    Problems problems;
    for (const TagUse& use : loaded.tags) {
        const auto sprite = loaded.rules.kinds.get<Sprite>(use.kind);
        const auto sheet = media.sheets.find(sprite.sheet);
        if (sheet == media.sheets.end() || sprite.tag == Name::none) continue;
        std::vector<std::string_view> tags;
        for (const SpriteTag& tag : sheet->second->tags) tags.push_back(tag.name);
        const std::string_view wanted = loaded.rules.text_of(sprite.tag);
        if (std::ranges::find(tags, wanted) != tags.end()) continue;
        problems.push_back({use.where.file, use.where.line,
                            unknown_name("tag", wanted, tags) + " (in the sprite '" +
                                std::string(loaded.rules.text_of(sprite.sheet)) + "')"});
    }
    return problems;
}

} // namespace ember
