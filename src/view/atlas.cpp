#include "view/atlas.hpp"

#include "view/blit.hpp"

#include <numeric>

namespace ember {
namespace {

std::shared_ptr<const SpriteSheet> chequered_sheet()
{
    constexpr int side = 12;
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.row(y)[x] = (x / 3 + y / 3) % 2 == 0 ? 0xffff00ff : 0xff1b1226;
    }
    return std::make_shared<const SpriteSheet>(SpriteSheet{
        std::make_shared<const Image>(std::move(image)), {{{0, 0, side, side}, 0, 0, side, side, 100}}, {}});
}

Stamp outline_of(const Image& image, Rect source)
{
    Image grown(source.width + 2, source.height + 2);
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) blit(grown, {x, y, source.width, source.height}, image, source);
    }
    return make_stamp(grown, {0, 0, grown.width, grown.height}, {1, 1}, false, 0);
}

} // namespace

BakedSheet::BakedSheet(std::shared_ptr<const SpriteSheet> source)
    : whole(std::move(source)),
      every_frame(std::make_unique<SpriteTag>()),
      stamps(whole->frames.size() * 2 * (furthest_zoom + 1))
{
    every_frame->sequence.resize(whole->frames.size());
    std::iota(every_frame->sequence.begin(), every_frame->sequence.end(), 0);
    for (const std::string_view name : choices(record_type<Pose>().fields[0])) {
        // A sheet that only walks, or only hops, uses that for both.
        const SpriteTag* named = &tag(name_of(name));
        if (named->name != name && (name == "run" || name == "hop"))
            named = &tag(name_of(name == "run" ? "hop" : "run"));
        by_act.push_back(named);
    }
}

const SpriteTag& BakedSheet::tag(Name name) const
{
    for (const Name wanted : {name, name_of("idle")}) {
        const auto found =
            std::ranges::find(whole->tags, wanted, [](const SpriteTag& one) { return name_of(one.name); });
        if (found != whole->tags.end()) return *found;
    }
    return whole->tags.empty() ? *every_frame : whole->tags.front();
}

int BakedSheet::frame_after(const SpriteTag& played, Ticks ticks) const
{
    return frame_at(*whole, played, (greater(ticks, 0) & 0xffffff) * 50 / 3);
}

int BakedSheet::length_in_ms(const SpriteTag& played) const
{
    std::int64_t ms = 0;
    for (const int frame : played.sequence) ms += whole->frames[frame].ms;
    return static_cast<int>(lesser<std::int64_t>(ms, INT32_MAX));
}

const Stamp& BakedSheet::still(Name name, std::size_t index)
{
    const std::vector<int>& sequence = tag(name).sequence;
    return stamp(sequence[index % sequence.size()]);
}

std::unique_ptr<Stamp> BakedSheet::bake(int frame, bool mirrored, int zoom) const
{
    const SpriteFrame& part = whole->frames[frame];
    const glm::ivec2 centre(part.width / 2 - part.left, part.height / 2 - part.top);
    return std::make_unique<Stamp>(make_stamp(*whole->image, part.source, centre, mirrored, zoom));
}

Atlas::Atlas(std::shared_ptr<const Media> source) : all(std::move(source)) {}

BakedSheet& Atlas::sheet(Name name)
{
    if (const auto baked = sheets.find(name); baked != sheets.end()) return baked->second;
    const auto found = all->sheets.find(name);
    return sheets.emplace(name, BakedSheet(found != all->sheets.end() ? found->second : chequered_sheet()))
        .first->second;
}

const Atlas::Glyph& Atlas::glyph(char32_t letter)
{
    const auto [baked, is_new] = glyphs.try_emplace(letter);
    if (!is_new) return baked->second;
    const Font& font = all->font;
    const auto found = font.glyphs.find(font.glyphs.contains(letter) ? letter : U'?');
    if (found == font.glyphs.end() || found->second.width == 0)
        return baked->second = {{}, {}, font.space + 1};
    return baked->second = {make_stamp(*font.image, found->second, {}, false, 0),
                            outline_of(*font.image, found->second), found->second.width + 1};
}

const Stamp& Atlas::panel(glm::ivec2 size)
{
    const auto [baked, is_new] = panels.try_emplace({size.x, size.y});
    if (!is_new) return baked->second;
    const SpriteSheet& nine = sheet("panel").sheet();
    const Rect source = nine.frames[0].source;
    const glm::ivec2 third(greater(source.width / 3, 1), greater(source.height / 3, 1));
    const auto slice = [](int at, int length, int step) { return at == 0 ? 0 : at + step >= length ? 2 : 1; };
    Image image(size.x, size.y);
    for (int y = 0; y < size.y; y += third.y) {
        for (int x = 0; x < size.x; x += third.x) {
            const Rect part{source.x + lesser(slice(x, size.x, third.x) * third.x, source.width - third.x),
                            source.y + lesser(slice(y, size.y, third.y) * third.y, source.height - third.y),
                            third.x, third.y};
            blit(image, {lesser(x, size.x - third.x), lesser(y, size.y - third.y), third.x, third.y},
                 *nine.image, part, {.opaque = true});
        }
    }
    return baked->second = make_stamp(image, {0, 0, size.x, size.y}, {}, false, 0);
}

} // namespace ember
