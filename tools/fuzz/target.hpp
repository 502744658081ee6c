#pragma once

#include "content/load_rules.hpp"
#include "game/media/media.hpp"
#include "game/session.hpp"

namespace ember::fuzz {

/// A reader, and what the game goes on to do with what it read.
struct Target {
    /// May throw BadInput, which is a proper refusal. Anything else is a fault.
    std::function<void(std::string_view)> read;
    std::vector<std::string> seeds;

    /// False if the input was refused.
    bool accepts(std::string_view input) const;
};

/// What every target starts from: the game's own assets under a scratch mod, and a tiny level.
struct Ground {
    explicit Ground(const Path& scratch);

    Path write(const Path& name, std::string_view contents) const;

    /// The contents of the game's own files in a folder that have this ending.
    std::vector<std::string> own_files(const char* folder, std::string_view ending) const;

    /// Plays at random for a moment, and draws the end.
    void play(const Rules& played, Ticks ticks) const;
    void draw(const Session& session) const;

    Path folder;
    Library library;
    Rules rules;
    std::shared_ptr<const Media> media;
};

/// A small map that uses much of the format.
extern const std::string_view tiny_map;

// Each keeps a reference to its ground.
Target maps(const Ground& ground);
Target sheets(const Ground& ground);
Target definitions(const Ground& ground);
Target scenarios(const Ground& ground);
Target console(const Ground& ground);
Target saves(const Ground& ground);
Target recordings(const Ground& ground);

using MakeTarget = Target (*)(const Ground&);
std::map<std::string, MakeTarget> targets();

} // namespace ember::fuzz
