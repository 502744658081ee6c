#include "support/desktop.hpp"

#include <arpa/inet.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace ember::test {

Desktop::Desktop(int width, int height)
    : server({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", frame_buffer.root,
              "-screen", "0", std::to_string(width) + "x" + std::to_string(height) + "x24"})
{
    if (!eventually([&] { return server.out().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start: " + server.err());
    display = ":" + std::to_string(std::stoi(server.out()));
}

Desktop::~Desktop()
{
    // So that it removes its socket.
    server.signal(SIGTERM);
    waitpid(std::exchange(server.id, 0), nullptr, 0);
}

std::unique_ptr<Process> Desktop::launch(std::vector<std::string> arguments, Environment environment) const
{
    arguments.insert(arguments.begin(), EMBER_EXECUTABLE);
    arguments.insert(arguments.end(), {"--user-dir", user.root});
    environment.insert({{"DISPLAY", display}, {"SDL_VIDEODRIVER", "x11"}});
    auto game = std::make_unique<Process>(std::move(arguments), environment);
    const auto has_drawn = [&] {
        return std::ranges::count_if(screen().pixels, [](Pixel pixel) { return pixel != 0; }) > 100'000;
    };
    if (!eventually(has_drawn)) throw std::runtime_error("the game drew nothing: " + game->err());
    act({"windowfocus", "--sync", window()});
    return game;
}

Finished Desktop::run(std::vector<std::string> arguments) const
{
    return Process(std::move(arguments), {{"DISPLAY", display}}).wait();
}

std::string Desktop::act(std::vector<std::string> arguments) const
{
    arguments.insert(arguments.begin(), "xdotool");
    const Finished done = run(std::move(arguments));
    if (done.status != 0) throw std::runtime_error("xdotool failed: " + done.err);
    return done.out;
}

std::string Desktop::window() const
{
    return std::to_string(std::stoul(act({"search", "--sync", "--onlyvisible", "--name", "^Emberwarren"})));
}

Image Desktop::screen() const
{
    // An XWD file: a header of big-endian words, a colour table, then the pixels.
    const std::string file = read_file(frame_buffer / "Xvfb_screen0");
    const auto header = [&](std::size_t index) {
        std::uint32_t word = 0;
        std::memcpy(&word, &file[index * sizeof(word)], sizeof(word));
        return ntohl(word);
    };
    Image image(static_cast<int>(header(4)), static_cast<int>(header(5)));
    std::memcpy(image.pixels.data(), &file[header(0) + std::size_t{12} * header(19)],
                image.pixels.size() * sizeof(Pixel));
    for (Pixel& pixel : image.pixels) pixel &= 0xffffffU;
    return image;
}

int Desktop::count(Pixel colour, Rect part) const
{
    const Image image = screen();
    int found = 0;
    for (int y = part.y; y < std::min(part.y + part.height, image.height); ++y) {
        found += static_cast<int>(std::count(image.row(y) + part.x,
                                             image.row(y) + std::min(part.x + part.width, image.width),
                                             colour & 0xffffffU));
    }
    return found;
}

} // namespace ember::test
