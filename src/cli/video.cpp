#include "cli/video.hpp"

#include "cli/progress.hpp"
#include "content/load_media.hpp"
#include "screens/headless.hpp"
#include "view/painter.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ember {
namespace {

/// ffmpeg, reading from a pipe. It is started with no shell, so a file's name is only ever a name.
class Ffmpeg {
public:
    explicit Ffmpeg(std::vector<std::string> arguments)
    {
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments) pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "no pipe to ffmpeg");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        const int error = posix_spawnp(&process, "ffmpeg", &actions, nullptr, pointers.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        input.reset(fdopen(ends[1], "w"));
        if (error != 0)
            throw BadInput(
                "--video needs ffmpeg, which is missing: install it, for example with `apt install ffmpeg`");
        static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    }

    bool write(const Image& frame)
    {
        return std::fwrite(frame.pixels.data(), sizeof(Pixel), frame.pixels.size(), input.get()) ==
               frame.pixels.size();
    }

    bool finish()
    {
        input.reset();
        int status = 0;
        return waitpid(process, &status, 0) == process && status == 0;
    }

private:
    pid_t process = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> input{nullptr, std::fclose};
};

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

    // A GIF counts in hundredths of a second, which every third tick fits.
    const int ticks_a_frame = ending == ".gif" ? 3 : 1;
    std::vector<std::string> arguments{"ffmpeg",
                                       "-v",
                                       "error",
                                       "-y",
                                       "-f",
                                       "rawvideo",
                                       "-pixel_format",
                                       "bgr0",
                                       "-video_size",
                                       "640x360",
                                       "-framerate",
                                       std::to_string(ticks_per_second / ticks_a_frame),
                                       "-i",
                                       "-",
                                       "-vf"};
    if (ending == ".gif")
        arguments.emplace_back(
            "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none");
    else
        arguments.insert(arguments.end(), {"scale=1280:720:flags=neighbor", "-pix_fmt", "yuv420p", "-preset",
                                           "veryfast", "-crf", "18", "-movflags", "+faststart"});
    arguments.push_back("file:" + file.string());

    const Engine engine(options, 1);
    App app = update(app_for(Audience::camera, load_media(find_assets(options.assets))),
                     RecordingLoaded{recording}, engine.machine)
                  .state;
    app.decoration.camera.zoom = options.zoom;
    std::get<Viewer>(app.screens.back()).wanted = from;
    Ffmpeg ffmpeg(std::move(arguments));
    Painter painter;
    Progress progress("tick", until);
    for (Ticks tick = from; tick <= until; ++tick) {
        app = update(std::move(app), Tick{}, engine.machine).state;
        if ((tick - from) % ticks_a_frame == 0 && !ffmpeg.write(painter.paint(app))) break;
        progress.reach(tick);
    }
    if (!ffmpeg.finish()) throw BadInput({file.string(), 0, "ffmpeg could not make it"});
}

} // namespace ember
