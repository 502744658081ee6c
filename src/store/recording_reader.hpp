#pragma once

#include "game/recording.hpp"

namespace ember {

struct ReadingOptions {
    std::shared_ptr<const Registry> registry;

    /// Makes a level's look from its files, where levels are to be drawn.
    std::function<std::shared_ptr<const TileMap>(const Level&, const Kinds&)> look_of;

    /// Gives today's scene for a recording made under other rules, whose own may name systems that are gone.
    std::function<std::vector<std::string>()> current_scene;
};

/// Throws BadInput that names `name` and the cause, as may the recording's keyframes when they are opened.
Recording read_recording(std::string bytes, const std::string& name, const ReadingOptions& options);

} // namespace ember
