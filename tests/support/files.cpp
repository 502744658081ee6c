#include "support/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace ember::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts)
{
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

Scratch::Scratch()
{
    std::string pattern = std::filesystem::temp_directory_path() / "ember-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
    root = pattern;
}

Scratch::~Scratch()
{
    std::error_code ignored;
    std::filesystem::remove_all(root, ignored);
}

std::string Scratch::write(const Path& name, std::string_view contents) const
{
    std::filesystem::create_directories((root / name).parent_path());
    write_file(root / name, contents);
    return root / name;
}

std::string edited_asset(const Path& name, std::string_view from, std::string_view to)
{
    std::string text = read_file(Path(EMBER_SOURCE_DIR) / "assets" / name);
    return text.replace(text.find(from), from.size(), to);
}

nlohmann::json Finished::json() const
{
    return nlohmann::json::parse(out.substr(0, out.find('\n')));
}

Process::Process(std::vector<std::string> arguments, const Environment& environment, const std::string& input)
{
    // The first of two with one name wins. No test may touch the user's own saves or speakers.
    std::vector<std::string> variables;
    for (const auto& [name, value] : environment)
        variables.push_back(std::string(name).append("=").append(value));
    variables.insert(variables.end(), {"XDG_DATA_HOME=" + streams.root.string(), "SDL_AUDIODRIVER=dummy"});
    for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, streams.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id, arguments[0].c_str(), &actions, nullptr,
                                   pointers_to(arguments).data(), pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::runtime_error(arguments[0] + " cannot be started");
}

Process::~Process()
{
    if (id == 0) return;
    kill(id, SIGKILL);
    waitpid(id, nullptr, 0);
}

void Process::signal(int number) const
{
    if (id != 0) kill(id, number);
}

Finished Process::wait()
{
    int status = 0;
    waitpid(std::exchange(id, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

std::string Process::out() const
{
    return read_file(streams / "out");
}

std::string Process::err() const
{
    return read_file(streams / "err");
}

Finished emberwarren(std::vector<std::string> arguments, const Environment& environment,
                     const std::string& input)
{
    arguments.insert(arguments.begin(), EMBER_EXECUTABLE);
    return Process(std::move(arguments), environment, input).wait();
}

bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit)
{
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace ember::test
