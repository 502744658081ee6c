#pragma once

#include "game/media/image.hpp"
#include "support/files.hpp"

namespace ember::test {

/// A virtual X display of the test's own, with real key and mouse events and a screen that can be read.
class Desktop {
public:
    explicit Desktop(int width = 1280, int height = 720);
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Starts the game with its files in `user`, and waits until it has drawn something.
    std::unique_ptr<Process> launch(std::vector<std::string> arguments, Environment environment = {}) const;

    /// Runs xdotool.
    std::string act(std::vector<std::string> arguments) const;
    Finished run(std::vector<std::string> arguments) const;
    std::string window() const;

    Image screen() const;

    /// How many pixels of a part of the screen have this 0xRRGGBB.
    int count(Pixel colour, Rect part = {0, 0, 1280, 720}) const;

    Scratch user;

private:
    Scratch frame_buffer;
    Process server;
    std::string display;
};

} // namespace ember::test
