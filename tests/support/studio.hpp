#pragma once

#include "game/media/image.hpp"
#include "support/files.hpp"

namespace ember::test {

/// A designer's mod in flat colours: the level `studio`, in which one `marker` stands still.
class Studio {
public:
    static constexpr Pixel floor_colour = 0xff204060;

    Studio();

    /// Writes another file and renames it, as most editors do.
    void save(const Path& name, std::string_view contents) const;

    static std::string marker(int speed);
    static std::string square(Pixel colour);

    /// The level with this many of its 200 cells laid with floor.
    static std::string level(int floored);

    Scratch folder;
};

} // namespace ember::test
