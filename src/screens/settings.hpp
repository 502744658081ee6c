#pragma once

#include "screens/bindings.hpp"

#include <span>

namespace ember {

/// What the player chooses in the options. Each number is described by one of `dials()`; a switch is 0 or 1.
struct Settings {
    int volume = 100;
    int music_volume = 100;
    int effects_volume = 100;

    int fullscreen = 0;
    int fill_window = 0;
    int frame_limit = 0; ///< One of `frame_limits`.
    int confine_mouse = 1;

    int shake = 100;
    int flashes = 1;
    int outlines = 0;
    int speed = 100;
    int auto_aim = 0;
    int auto_fire = 0;
    int toggle_fire = 0;
    int toggle_rewind = 0;
    int hints = 1;

    int dead_zone = 20;
    int rumble = 100;
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

/// Frames a second; 0 is the display's rate.
constexpr std::array frame_limits{0, 30, 60, 120, 144, 240};

enum class Topic { sound, display, assists, controls };
constexpr std::array<std::string_view, 4> topic_names{"Sound", "Display", "Assists", "Controls"};

/// One setting, as the options screen shows it and the settings file names it.
struct Dial {
    struct Range {
        int least = 0;
        int most = 100;
        int step = 10;
    };

    Topic topic;
    int Settings::*value;
    std::string_view stored;
    std::string_view label;
    std::string_view help;
    std::span<const std::string_view> words; ///< One for each value; none for a percentage.
    Range percent{};

    Range range() const { return words.empty() ? percent : Range{0, static_cast<int>(words.size()) - 1, 1}; }
};

std::span<const Dial> dials();

constexpr float part_of(int percent)
{
    return static_cast<float>(percent) / 100;
}

} // namespace ember
