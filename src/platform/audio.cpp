#include "platform/audio.hpp"

#include "engine/random.hpp"
#include "platform/sdl.hpp"

#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

namespace ember {
namespace {

constexpr int sample_rate = 44100;
constexpr int music_layers = 4; ///< On the first channels.
constexpr int channel_count = 48;
constexpr int voices_of_a_sound = 4;
constexpr int pitches = 5;
constexpr float pitch_step = 0.03F;

using Clip = Owned<Mix_Chunk, Mix_FreeChunk>;
using Frame = std::array<float, 2>;

/// A sound at one pitch, forwards or backwards, and the clip that plays those frames.
using Variant = std::pair<std::vector<Frame>, Clip>;

/// Why a file cannot be played, or nothing. It is opened as music, which reads only the header: a few
/// kilobytes of Ogg can decode to gigabytes.
std::string fault_of(const Path& file)
{
    constexpr double most_seconds = 600;
    const Owned<Mix_Music, Mix_FreeMusic> opened(Mix_LoadMUS(file.c_str()));
    if (!opened) return std::string("cannot be played: ") + Mix_GetError();
    return Mix_MusicDuration(opened.get()) > most_seconds ? "is longer than the limit of 10 minutes" : "";
}

Clip load_clip(const Path& file)
{
    const std::string fault = fault_of(file);
    Clip clip(fault.empty() ? Mix_LoadWAV(file.c_str()) : nullptr);
    if (!clip) spdlog::warn("{}: {}", file.string(), fault.empty() ? Mix_GetError() : fault);
    return clip;
}

Variant make_variant(const Mix_Chunk& original, float speed, bool reversed)
{
    const std::span source(reinterpret_cast<const Frame*>(original.abuf), original.alen / sizeof(Frame));
    std::vector<Frame> frames;
    for (double at = 0; at + 1 < static_cast<double>(source.size());
         at += speed) { // NOLINT(clang-analyzer-security.FloatLoopCounter)
        const auto whole = static_cast<std::size_t>(at);
        const auto part = static_cast<float>(at - static_cast<double>(whole));
        frames.push_back({std::lerp(source[whole][0], source[whole + 1][0], part),
                          std::lerp(source[whole][1], source[whole + 1][1], part)});
    }
    if (reversed) std::ranges::reverse(frames);
    Clip clip(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(frames.data()),
                                static_cast<Uint32>(frames.size() * sizeof(Frame))));
    return {std::move(frames), std::move(clip)};
}

/// Rounds off the peaks where many loud sounds meet.
void soften_peaks(void*, Uint8* stream, int bytes)
{
    constexpr float knee = 0.7F;
    for (float& sample : std::span(reinterpret_cast<float*>(stream), bytes / sizeof(float))) {
        const float over = std::abs(sample) - knee;
        if (over > 0) sample = std::copysign(knee + (1 - knee) * over / (over + 1 - knee), sample);
    }
}

int mixer_volume(float volume)
{
    return static_cast<int>(within(volume, 0.0F, 1.0F) * MIX_MAX_VOLUME);
}

/// Stereo floats whatever the device has, so that the rest of this file knows the format.
bool open_mixer()
{
    return Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, 512, nullptr, 0) == 0;
}

} // namespace

struct Audio::Mixer {
    explicit Mixer(Assets folders) : assets(std::move(folders)) {}

    ~Mixer() { close(); }
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void open()
    {
        opened_at = std::chrono::steady_clock::now();
        is_lost = false;
        is_open = subsystem.started() && open_mixer();
        if (!is_open) return spdlog::info("sound: none, as no device opens ({})", Mix_GetError());
        spdlog::info("sound: {}", SDL_GetCurrentAudioDriver());
        Mix_AllocateChannels(channel_count);
        Mix_ReserveChannels(music_layers);
        Mix_SetPostMix(soften_peaks, nullptr);
    }

    void close()
    {
        if (!std::exchange(is_open, false)) return;
        variants.clear();
        originals.clear();
        layers = {};
        tune.clear();
        Mix_CloseAudio();
    }

    /// Whichever thread comes first opens the device.
    bool is_ready()
    {
        std::call_once(opening, [&] { open(); });
        return is_open && !is_lost;
    }

    void device_changed(bool was_removed)
    {
        // A device that fails as soon as it opens would otherwise be opened without end.
        constexpr std::chrono::seconds least_life(2);
        if (is_ready() && !was_removed) return;
        if (was_removed) spdlog::warn("sound: the device has gone");
        {
            const std::scoped_lock guard(effects_lock);
            is_lost = true;
            if (was_removed && std::chrono::steady_clock::now() - opened_at < least_life) return;
            close();
            open();
        }
        set_music(wanted);
    }

    Mix_Chunk* clip_for(const PlaySound& sound)
    {
        if (files.empty()) {
            for (const auto& [name, path] : assets.sounds()) files[name_of(name)] = path;
        }
        const auto [original, is_new] = originals.try_emplace(sound.sound);
        if (is_new && files.contains(sound.sound)) original->second = load_clip(files.at(sound.sound));
        if (!original->second) return nullptr;
        const int pitch = sound.in_tune ? 0 : dice.below(pitches) - pitches / 2;
        Variant& variant = variants[{sound.sound, pitch, sound.reversed}];
        if (!variant.second)
            variant =
                make_variant(*original->second, 1 + pitch_step * static_cast<float>(pitch), sound.reversed);
        return variant.second.get();
    }

    void play(const PlaySound& sound)
    {
        const std::scoped_lock guard(effects_lock);
        Mix_Chunk* clip = is_ready() ? clip_for(sound) : nullptr;
        int channel = -1;
        int voices = 0;
        for (int each = music_layers; each < channel_count && clip != nullptr; ++each) {
            if (Mix_Playing(each) == 0)
                channel = each;
            else if (on_channel[each] == sound.sound)
                ++voices;
        }
        if (channel < 0 || voices >= voices_of_a_sound) return;
        on_channel[channel] = sound.sound;
        Mix_Volume(channel, mixer_volume(sound.volume));
        Mix_SetPanning(channel, static_cast<Uint8>(255 * within(1 - sound.pan, 0.0F, 1.0F)),
                       static_cast<Uint8>(255 * within(1 + sound.pan, 0.0F, 1.0F)));
        Mix_PlayChannel(channel, clip, 0);
    }

    void start_tune(const std::string& name)
    {
        tune = name;
        layers = {};
        const auto tunes = assets.music();
        for (int layer = 0; layer < music_layers && !is_closing; ++layer) {
            const auto file = tunes.find(layer == 0 ? name : name + "_" + std::to_string(layer));
            if (file != tunes.end()) layers[layer] = load_clip(file->second);
        }
        // Paused until all have started, so that the layers keep in step.
        for (int layer = 0; layer < music_layers; ++layer) {
            Mix_Volume(layer, 0);
            if (layers[layer]) Mix_PlayChannel(layer, layers[layer].get(), -1);
            Mix_Pause(layer);
        }
        Mix_Resume(-1);
    }

    void set_music(const Music& music)
    {
        wanted = music;
        if (!is_ready()) return;
        if (music.tune != tune) start_tune(music.tune);
        // In steps, since a sudden change of volume clicks.
        for (int steps_left = 12; steps_left > 0 && !is_closing; --steps_left) {
            for (int layer = 0; layer < music_layers; ++layer) {
                const int now = Mix_Volume(layer, -1);
                Mix_Volume(layer,
                           now + (mixer_volume(layer <= music.layers ? music.volume : 0) - now) / steps_left);
            }
            SDL_Delay(12);
        }
    }

    Assets assets;
    Subsystem subsystem{SDL_INIT_AUDIO};
    std::once_flag opening;
    std::mutex effects_lock; ///< Keeps the effects thread out while the music thread changes devices.
    bool is_open = false;
    bool is_lost = false;
    std::chrono::steady_clock::time_point opened_at;
    std::atomic<bool> is_closing = false;
    std::atomic<int> music_requests = 0;

    // The effects thread's.
    std::map<Name, Path> files;
    std::map<Name, Clip> originals;
    std::map<std::tuple<Name, int, bool>, Variant> variants;
    std::array<Name, channel_count> on_channel{};
    Dice dice{0, 0, 0};

    // The music thread's.
    Music wanted;
    std::string tune;
    std::array<Clip, music_layers> layers;
};

Audio::Audio(const Assets& assets) : mixer(std::make_unique<Mixer>(assets)) {}

Audio::~Audio()
{
    mixer->is_closing = true;
}

void Audio::play(const PlaySound& sound)
{
    effects_thread.post([own = mixer.get(), sound] { own->play(sound); });
}

void Audio::set_music(const Music& music)
{
    if (std::exchange(playing, music) == music) return;
    music_thread.post([own = mixer.get(), music, request = ++mixer->music_requests] {
        if (request == own->music_requests) own->set_music(music);
    });
}

void Audio::notice(const SDL_Event& event)
{
    const bool was_removed = event.type == SDL_AUDIODEVICEREMOVED;
    if ((was_removed || event.type == SDL_AUDIODEVICEADDED) && event.adevice.iscapture == 0)
        music_thread.post([own = mixer.get(), was_removed] { own->device_changed(was_removed); });
}

void Audio::forget_files()
{
    effects_thread.post([own = mixer.get()] {
        const std::scoped_lock guard(own->effects_lock);
        own->variants.clear();
        own->originals.clear();
        own->files.clear();
    });
    music_thread.post([own = mixer.get()] {
        own->tune.clear();
        own->set_music(own->wanted);
    });
}

Problems check_sounds(const std::vector<Path>& files)
{
    Problems problems;
    if (files.empty()) return problems;
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const Subsystem audio(SDL_INIT_AUDIO);
    if (!open_mixer()) throw sdl_failure("sounds cannot be checked");
    for (const Path& file : files) {
        if (const std::string fault = fault_of(file); !fault.empty())
            problems.push_back({file.string(), 0, fault});
    }
    Mix_CloseAudio();
    return problems;
}

} // namespace ember
