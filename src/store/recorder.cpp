#include "store/recorder.hpp"

#include "content/problem.hpp"
#include "store/recording_writer.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <fstream>

namespace ember {
namespace {

constexpr std::size_t recordings_kept = 20;
constexpr std::string_view automatic_prefix = "run-";

/// Oldest first. A recording that the player has renamed is theirs, and is left out.
std::vector<Path> automatic_recordings(const Path& user_folder)
{
    std::vector<Path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(user_folder / "recordings", absent)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(std::string(automatic_prefix) + "2") && name.ends_with(".ewr"))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

struct Recorder::Tape {
    std::vector<std::pair<Path, std::ofstream>> files;
    std::optional<RecordingWriter> writer;
    std::string failure;

    void fail(const std::string& cause)
    {
        spdlog::warn("{}", cause);
        if (failure.empty()) failure = cause;
    }

    /// A file that fails is given up, and the others go on.
    void write(std::string_view bytes)
    {
        for (auto& [path, stream] : files) {
            if (!stream.is_open() && !stream.fail())
                stream.open(path, std::ios::binary);
            else if (stream.fail())
                continue;
            if (stream) stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush();
            if (!stream)
                fail(path.string() + ": cannot be written: " + std::generic_category().message(errno));
        }
    }

    void close(const Session& last)
    {
        if (writer) writer->finish(last);
        writer.reset();
        files.clear();
    }
};

Recorder::Recorder(std::function<std::vector<Path>(const Session&)> files_for)
    : choose_files(std::move(files_for)), tape(std::make_unique<Tape>())
{
}

Recorder::~Recorder() = default;

void Recorder::post(std::function<void(Tape&)> job)
{
    // Each waiting job may hold a session, so a disk that cannot keep up must slow the game, not fill memory.
    constexpr int most_waiting = 120;
    background.catch_up(most_waiting);
    background.post([own = tape.get(), work = std::move(job)] {
        try {
            work(*own);
        } catch (const std::exception& error) {
            own->fail(error.what());
            own->writer.reset();
        }
    });
}

AppFold::Middleware Recorder::middleware()
{
    return [this](AppFold::Update inner) -> AppFold::Update {
        return [this, next = std::move(inner)](App app, const Event& event) {
            AppFold::Updated updated = next(std::move(app), event);
            for (const Effect& effect : updated.effects) {
                if (updated.state.session) note(*updated.state.session, effect);
            }
            return updated;
        };
    };
}

void Recorder::note(const Session& session, const Effect& effect)
{
    if (std::holds_alternative<Began>(effect)) {
        if (latest) post([last = std::move(*latest)](Tape& own) { own.close(last); });
        latest = session;
        post([start = session, paths = choose_files(session)](Tape& own) {
            for (const Path& path : paths) own.files.emplace_back(path, std::ofstream{});
            own.writer.emplace([&own](std::string_view bytes) { own.write(bytes); }, start);
        });
    } else if (const auto* advanced = std::get_if<Advanced>(&effect); advanced != nullptr && latest) {
        follow_back_to(session.tick - 1);
        latest = session;
        const auto kept =
            RecordingWriter::wants_session(session) ? std::make_shared<const Session>(session) : nullptr;
        post([controls = advanced->controls, kept](Tape& own) {
            if (own.writer) own.writer->advanced(controls, kept.get());
        });
    } else if (const auto* amended = std::get_if<Amended>(&effect); amended != nullptr && latest) {
        follow_back_to(session.tick);
        latest = session;
        post([amendment = amended->amendment](Tape& own) {
            if (own.writer) own.writer->amended(amendment);
        });
    }
}

void Recorder::follow_back_to(Ticks tick)
{
    if (tick >= latest->tick) return;
    post([tick](Tape& own) {
        if (own.writer) own.writer->cut_after(tick);
    });
}

std::string Recorder::finish()
{
    if (latest) post([last = std::move(*latest)](Tape& own) { own.close(last); });
    latest.reset();
    background.catch_up();
    return std::exchange(tape->failure, {});
}

Path next_recording_in(const Path& user_folder, const std::string& level)
{
    std::error_code reported_on_writing;
    std::filesystem::create_directories(user_folder / "recordings", reported_on_writing);
    const std::vector<Path> old = automatic_recordings(user_folder);
    for (std::size_t index = 0; index + recordings_kept <= old.size(); ++index)
        std::filesystem::remove(old[index], reported_on_writing);

    // In UTC, so that the names sort by age whatever the clocks do.
    const auto now = std::chrono::system_clock::now();
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() % 1'000'000;
    std::string safe_level = level.substr(0, 40);
    std::ranges::replace_if(
        safe_level, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return user_folder / "recordings" /
           fmt::format("{}{:%Y%m%d-%H%M%S}-{:06}-{}.ewr", automatic_prefix,
                       fmt::gmtime(std::chrono::system_clock::to_time_t(now)), micros, safe_level);
}

std::optional<Path> newest_recording_in(const Path& user_folder)
{
    const std::vector<Path> files = automatic_recordings(user_folder);
    return files.empty() ? std::nullopt : std::optional(files.back());
}

} // namespace ember
