#include "cli/ffmpeg.hpp"

#include "content/problem.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace ember {

Ffmpeg::Ffmpeg(std::vector<std::string> arguments)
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

bool Ffmpeg::write(const Image& frame)
{
    return std::fwrite(frame.pixels.data(), sizeof(Pixel), frame.pixels.size(), input.get()) ==
           frame.pixels.size();
}

bool Ffmpeg::finish()
{
    input.reset();
    int status = 0;
    return waitpid(process, &status, 0) == process && status == 0;
}

} // namespace ember
