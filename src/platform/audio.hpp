#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "engine/background.hpp"
#include "screens/app.hpp"

union SDL_Event;

namespace ember {

/// Sound and music. Every call returns at once, and with no device all of them do nothing.
class Audio {
public:
    explicit Audio(const Assets& assets);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    void play(const PlaySound& sound);
    void set_music(const Music& music);

    /// When a device comes or goes, tries for sound again if there is none.
    void notice(const SDL_Event& event);

    /// Reads the files afresh when they are next wanted.
    void forget_files();

private:
    struct Mixer;
    std::unique_ptr<Mixer> mixer;
    Music playing;
    Background effects_thread;
    Background music_thread; ///< Decoding a tune takes long enough to make effects late.
};

/// Which of these files cannot be played, and why. It needs no device.
Problems check_sounds(const std::vector<Path>& files);

} // namespace ember
