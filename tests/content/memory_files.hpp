#pragma once

#include "content/files.hpp"
#include "content/image_file.hpp"
#include "content/problem.hpp"

#include <gtest/gtest.h>

#include <map>
#include <string>

namespace ember {

/// A folder that exists only in memory; usable as a ReadFile.
struct MemoryFiles {
    std::map<Path, std::string> files;

    std::string operator()(const Path& path) const
    {
        const auto found = files.find(path);
        if (found == files.end()) throw BadInput({path.string(), 0, "cannot be read: no such file"});
        return found->second;
    }
};

inline std::string plain_png(int width, int height, Pixel colour = 0xff808080)
{
    return encode_png(Image(width, height, colour));
}

/// Whether `load` throws BadInput whose text starts with `place` and holds `cause`.
template <typename Load>
testing::AssertionResult is_refused(Load load, const std::string& place, const std::string& cause)
{
    try {
        load();
    } catch (const BadInput& failure) {
        const std::string text = failure.what();
        if (text.starts_with(place + ": ") && text.find(cause) != std::string::npos)
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "expected " << place << ": ..." << cause << "..., got " << text;
    }
    return testing::AssertionFailure() << "accepted, but expected " << cause;
}

} // namespace ember
