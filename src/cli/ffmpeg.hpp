#pragma once

#include "game/media/image.hpp"

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>

namespace ember {

/// ffmpeg, reading from a pipe. It is started with no shell, so a file's name is only ever a name.
class Ffmpeg {
public:
    /// Throws BadInput if it is not installed.
    explicit Ffmpeg(std::vector<std::string> arguments);

    // These return false if ffmpeg has failed.
    bool write(const Image& frame);
    bool finish();

private:
    pid_t process = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> input{nullptr, std::fclose};
};

} // namespace ember
