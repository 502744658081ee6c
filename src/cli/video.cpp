#include "cli/video.hpp"

#include "cli/ffmpeg.hpp"
#include "cli/progress.hpp"
#include "content/load_media.hpp"
#include "screens/headless.hpp"
#include "screens/playback.hpp"
#include "screens/steady_camera.hpp"
#include "view/painter.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/core.h>

namespace ember {
namespace {

/// A GIF counts in hundredths of a second, which every third tick fits.
constexpr Ticks ticks_a_gif_frame = 3;
constexpr int palette_samples = 48;

/// A span of a recording, to be played as often as needed.
struct Footage {
    App start;
    std::shared_ptr<const Recording> recording;
    Ticks ticks = 0;
    const Machine* machine = nullptr;

    /// `see(app, tick)` is given each tick, counted from 0, until it returns false.
    template <class See>
    void play(See see) const
    {
        App app = start;
        Progress progress("tick", ticks);
        Effects unheard;
        for (Ticks tick = 0; see(app, tick) && tick < ticks; ++tick, unheard.clear()) {
            show_next_tick(app, *recording, *machine, unheard);
            progress.reach(tick);
        }
    }
};

Ffmpeg ffmpeg_for(const Path& file, Ticks ticks_a_frame, const std::vector<std::string>& encoding)
{
    std::vector<std::string> arguments{"ffmpeg",
                                       "-v",
                                       "error",
                                       "-y",
                                       "-f",
                                       "rawvideo",
                                       "-pixel_format",
                                       "bgr0",
                                       "-video_size",
                                       fmt::format("{}x{}", canvas_size.x, canvas_size.y),
                                       "-framerate",
                                       std::to_string(ticks_per_second / ticks_a_frame),
                                       "-i",
                                       "-"};
    arguments.insert(arguments.end(), encoding.begin(), encoding.end());
    arguments.push_back("file:" + file.string());
    return Ffmpeg(std::move(arguments));
}

bool write_mp4(const Path& file, const Footage& footage)
{
    // Doubled, so that each of the game's pixels keeps a colour of its own. Players take this size for
    // BT.709.
    Ffmpeg ffmpeg =
        ffmpeg_for(file, 1,
                   {"-vf", "scale=2*iw:2*ih:flags=neighbor:out_color_matrix=bt709", "-colorspace", "bt709",
                    "-pix_fmt", "yuv420p", "-preset", "veryfast", "-crf", "20", "-movflags", "+faststart"});
    Painter painter;
    footage.play([&](const App& app, Ticks) { return ffmpeg.write(painter.paint(app)); });
    return ffmpeg.finish();
}

/// A GIF stores only the pixels that change, so long as it has one palette and the camera stands still. The
/// first pass finds where to stand, and sends the frames that the palette is made from.
bool write_gif(const Path& file, const Footage& footage)
{
    const Ticks stride = footage.ticks / palette_samples + 1;
    Ffmpeg ffmpeg = ffmpeg_for(
        file, ticks_a_gif_frame,
        {"-vf",
         fmt::format(
             "split[a][b];[a]trim=end_frame={0},palettegen[palette];"
             "[b]trim=start_frame={0},setpts=PTS-STARTPTS[frames];[frames][palette]paletteuse=dither=none",
             footage.ticks / stride + 1)});
    Painter painter;
    std::vector<Vec2> path;
    footage.play([&](const App& app, Ticks tick) {
        path.push_back(app.decoration.camera.now.focus);
        return tick % stride != 0 || ffmpeg.write(painter.paint(app));
    });
    const std::vector<Vec2> centres =
        steady_centres(path, canvas_size << footage.start.decoration.camera.zoom);
    footage.play([&](const App& app, Ticks tick) {
        if (tick >= std::ssize(centres)) return false;
        if (tick % ticks_a_gif_frame != 0) return true;
        App steadied = app;
        steadied.decoration.camera.before = steadied.decoration.camera.now = {centres[tick], {}};
        return ffmpeg.write(painter.paint(steadied));
    });
    return ffmpeg.finish();
}

} // namespace

void write_video(const Options& options, const std::shared_ptr<const Recording>& recording)
{
    const Path& file = *options.video;
    const std::string ending = boost::to_lower_copy(file.extension().string());
    if (ending != ".mp4" && ending != ".gif")
        throw BadInput("--video " + file.string() + ": the name must end in .mp4 or .gif");
    require_writable(file);
    const Ticks from = options.from.value_or(recording->first_tick());
    const Ticks until = options.until.value_or(recording->last_tick());
    if (until < from) throw BadInput("--until is before --from");

    const Engine engine(options, 1);
    App app = update(app_for(Audience::camera, load_media(find_assets(options.assets))),
                     RecordingLoaded{recording}, engine.machine)
                  .state;
    app.decoration.camera.zoom = options.zoom;
    show_tick(app, *recording, from, engine.machine);
    const Footage footage{std::move(app), recording, until - from, &engine.machine};
    if (!(ending == ".gif" ? write_gif : write_mp4)(file, footage))
        throw BadInput({file.string(), 0, "ffmpeg could not make it"});
}

} // namespace ember
