#pragma once

#include "game/features/animation.hpp"
#include "game/media/media.hpp"
#include "screens/camera.hpp"
#include "view/stamp.hpp"

#include <unordered_map>

namespace ember {

/// A sprite sheet's frames as stamps, each made when it is first drawn.
class BakedSheet {
public:
    explicit BakedSheet(std::shared_ptr<const SpriteSheet> source);

    /// The tag of that name; failing that `idle`, the first tag, or all frames in turn.
    const SpriteTag& tag(Name name) const;
    const SpriteTag& tag(Act act) const { return *by_act[static_cast<std::size_t>(act)]; }

    int frame_after(const SpriteTag& played, Ticks ticks) const;
    int length_in_ms(const SpriteTag& played) const;

    const Stamp& stamp(int frame, bool mirrored = false, int zoom = 0)
    {
        std::unique_ptr<Stamp>& made =
            stamps[(static_cast<std::size_t>(frame) * 2 + (mirrored ? 1 : 0)) * (furthest_zoom + 1) + zoom];
        if (!made) made = bake(frame, mirrored, zoom);
        return *made;
    }

    /// A still: the `index`th frame of a tag.
    const Stamp& still(Name name, std::size_t index = 0);

    const SpriteSheet& sheet() const { return *whole; }

private:
    std::unique_ptr<Stamp> bake(int frame, bool mirrored, int zoom) const;

    std::shared_ptr<const SpriteSheet> whole;
    std::unique_ptr<SpriteTag> every_frame;
    std::vector<const SpriteTag*> by_act;
    std::vector<std::unique_ptr<Stamp>> stamps;
};

/// Everything that a draw list can point to. It is a cache: what is drawn never depends on what it holds.
class Atlas {
public:
    struct Glyph {
        Stamp letter;
        Stamp outline;
        int advance = 0;
    };

    explicit Atlas(std::shared_ptr<const Media> source);

    /// A sheet that is missing shows as a chequered square.
    BakedSheet& sheet(Name name);
    BakedSheet& sheet(std::string_view name) { return sheet(name_of(name)); }

    const Glyph& glyph(char32_t letter);

    /// The menu frame at a size, drawn from its top left.
    const Stamp& panel(glm::ivec2 size);

    const std::shared_ptr<const Media>& media() const { return all; }

private:
    std::shared_ptr<const Media> all;
    std::unordered_map<Name, BakedSheet> sheets;
    std::unordered_map<char32_t, Glyph> glyphs;
    std::map<std::pair<int, int>, Stamp> panels;
};

} // namespace ember
