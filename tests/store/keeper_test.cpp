#include "store/keeper.hpp"

#include "cli/outings.hpp"
#include "content/check.hpp"
#include "game/preview.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <random>
#include <thread>

namespace ember::test {
namespace {

/// One copy of the game's keeper, and what it has told the player.
struct Copy {
    explicit Copy(const Path& folder)
        : keeper(folder, [this](const Event& event) {
              if (const auto* news = std::get_if<Told>(&event)) told += news->text + '\n';
          })
    {
    }

    void change(const Settings& before, const Settings& after)
    {
        keeper.keep(SettingsChanged{std::make_shared<const Settings>(before),
                                    std::make_shared<const Settings>(after)});
        keeper.catch_up();
    }

    void suspend(const Session& session, int date = 0)
    {
        Outing outing;
        outing.date = date;
        keeper.keep(SuspendRun{outing, std::make_shared<const Session>(session),
                               std::make_shared<const Footprints>()});
        keeper.catch_up();
    }

    void finish_daily(int points, int date = 20270104)
    {
        Ghost result{{Mode::daily, false, points, 0, 12, 3, 1}, {}};
        result.score.outing.date = date;
        for (int step = 0; step < 3; ++step) result.trail.add({Vec2(points, step), Act::run, true});
        keeper.keep(RunEnded{std::make_shared<const Ghost>(result)});
        keeper.catch_up();
    }

    void learn(const Journal& journal)
    {
        keeper.keep(JournalGrew{std::make_shared<const Journal>(journal)});
        keeper.catch_up();
    }

    Session resume(std::size_t index = 0)
    {
        Options options;
        options.assets = Path(EMBER_SOURCE_DIR) / "assets";
        return *keeper.resume(keeper.profile().saved_runs.at(index).id, reading_for(options, false)).session;
    }

    std::string told;
    Keeper keeper;
};

Settings with_volume(int volume)
{
    Settings settings;
    settings.volume = volume;
    settings.toggle_fire = 1;
    settings.bindings[Action::dash] = {key::letter('Q'), mouse::right, pad::left_trigger, std::nullopt};
    return settings;
}

/// Saves each file twice: the second time is generation 2.
void save_two_generations(const Path& folder)
{
    Copy copy(folder);
    for (const int generation : {1, 2}) {
        copy.change(copy.keeper.settings(), with_volume(generation * 10));
        copy.learn({{"rune_seek"}, {"move"}, {{"hard", generation}}});
        copy.finish_daily(generation * 100);
    }
    const Session start = begin(yard({{"bunny", {60, 60}}}));
    for (const int generation : {1, 2}) copy.suspend(play(start, firing_right, generation * 20));
}

/// Which generation the settings, the progress, the scores, the ghost and the run are of.
std::array<int, 5> generations_in(Copy& copy)
{
    Profile profile = copy.keeper.profile();
    const auto ghost = copy.keeper.ghost(20270104);
    const Settings settings = copy.keeper.settings();
    const bool has_the_rest =
        settings.toggle_fire == 1 && settings.bindings[Action::dash] == with_volume(0).bindings[Action::dash];
    return {has_the_rest ? settings.volume / 10 : 0, profile.journal.regions["hard"],
            profile.scores.empty() ? 0 : static_cast<int>(profile.scores[0].points / 100),
            ghost ? static_cast<int>(ghost->trail[2].at.x / 100) : 0,
            profile.saved_runs.empty() ? 0 : copy.resume().tick / 20};
}

constexpr std::array all_the_latest{2, 2, 2, 2, 2};

Path sample_saves()
{
    return Path(EMBER_SOURCE_DIR) / "tests/fixtures/saves-1";
}

// Run it with --gtest_also_run_disabled_tests, into a new folder, when the format's version goes up.
TEST(Saves, DISABLED_WriteTheSamples)
{
    std::filesystem::remove_all(sample_saves());
    save_two_generations(sample_saves());
    for (const Path& file : files_at(sample_saves())) {
        if (file.extension() == ".previous") std::filesystem::remove(file);
    }
}

TEST(Saves, TheSamplesOfTheFirstFormatStillOpen)
{
    const Scratch user;
    std::filesystem::copy(sample_saves(), user.root, std::filesystem::copy_options::recursive);
    Copy copy(user.root);
    EXPECT_EQ(generations_in(copy), all_the_latest);
    EXPECT_EQ(copy.told, "");
}

TEST(Saves, ARunContinuedFromAnyTickKeepsTheHashesOfOneNeverInterrupted)
{
    Recipe two_players = recipe_for(Outing(Mode::campaign), {});
    two_players.players = 2;
    Recipe later_region = two_players;
    later_region.region = 2;
    std::mt19937 chance(8);
    for (const Recipe& recipe : {level("meadow"), two_players, later_region}) {
        const Pilot pilot = random_pilot(chance());
        Session session = begin(recipe, 5);
        for (int stop = 0; stop < 3; ++stop) {
            const Scratch user;
            session = play(session, pilot, 1 + static_cast<Ticks>(chance() % 150));
            Copy(user.root).suspend(session);
            std::array both{session, Copy(user.root).resume()};
            for (int tick = 0; tick < 80; ++tick) {
                // The first thing after loading is a rewind, into the past that came from the file.
                const AllControls controls = tick < 40 ? AllControls{rewinding} : pilot(both[0]);
                for (Session& one : both) one = advance(std::move(one), controls);
                ASSERT_EQ(hash_of(both[0]), hash_of(both[1]))
                    << "saved at " << session.tick << ", then " << tick;
            }
        }
    }
}

TEST(Saves, FiveHundredKillsWhileSavingEachLeaveTheOldSaveOrTheNew)
{
    struct Shared {
        std::atomic<int> saved;
        std::atomic<bool> has_begun;
    };
    const Scratch user;
    auto* shared =
        new (mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
            Shared{};
    // With no map's files to compress, more of the time goes on the steps that matter here.
    const Session start = preview_session(begin(yard()).rules, {});
    const std::array sessions{start, play(start, firing_right, 3)};
    const auto save = [&](Copy& copy, int number) {
        copy.learn({{}, {}, {{"count", number}}});
        copy.suspend(sessions.at(number % 2), number);
        shared->saved = number;
    };
    const auto began = std::chrono::steady_clock::now();
    {
        Copy first(user.root);
        save(first, 1);
    }
    const auto one_save = std::chrono::steady_clock::now() - began;

    std::mt19937 chance(500);
    for (int kill_number = 0; kill_number < 500; ++kill_number) {
        shared->has_begun = false;
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            [&]() noexcept {
                Copy copy(user.root);
                copy.resume();
                shared->has_begun = true;
                for (;;) save(copy, shared->saved + 1);
            }();
        }
        while (!shared->has_begun) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << "the last save could not be continued";
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        std::this_thread::sleep_for(one_save * (chance() % 1000) / 500);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Copy copy(user.root);
        Profile profile = copy.keeper.profile();
        const auto old_or_new = testing::AnyOf(shared->saved.load(), shared->saved + 1);
        ASSERT_THAT(profile.journal.regions["count"], old_or_new);
        const SavedRun run = profile.saved_runs.at(0);
        ASSERT_THAT(run.outing.date, old_or_new);
        ASSERT_EQ(run.time, run.outing.date % 2 * 3);
        ASSERT_EQ(copy.told, "");
        for (const SavedRun& older : std::span(profile.saved_runs).subspan(1))
            copy.keeper.keep(DiscardRun{older.id});
    }
    EXPECT_GT(shared->saved, 1);
    munmap(shared, sizeof(Shared));
}

TEST(Saves, DamageToAnyFileCostsAtMostItsLastSaveAndIsKeptAndTold)
{
    const auto log_level = spdlog::get_level();
    spdlog::set_level(spdlog::level::err);
    const Scratch whole;
    save_two_generations(whole.root);
    std::mt19937 chance(3);
    for (const Path& file : files_at(whole.root)) {
        for (int way = 0; way < (file.extension() == ".previous" ? 1 : 8); ++way) {
            std::string bytes = read_file(file);
            const std::size_t at = way == 0 ? 0 : chance() % bytes.size();
            if (way % 2 == 0)
                bytes.resize(at);
            else
                bytes[at] = static_cast<char>(bytes[at] ^ (1 << chance() % 8));
            const Scratch user;
            std::filesystem::copy(whole.root, user.root, std::filesystem::copy_options::recursive);
            const std::string damaged = user.write(file.lexically_relative(whole.root), bytes);
            SCOPED_TRACE(damaged + " at " + std::to_string(at));

            Copy copy(user.root);
            const std::array<int, 5> found = generations_in(copy);
            if (found == all_the_latest) continue;
            EXPECT_THAT(found, testing::UnorderedElementsAre(1, 2, 2, 2, 2));
            EXPECT_THAT(copy.told, HasSubstr("The copy before it is used"));
            save_two_generations(user.root);
            EXPECT_EQ(read_file(damaged + ".damaged-1"), bytes);
        }
    }
    spdlog::set_level(log_level);
}

TEST(Saves, AFileFromANewerReleaseIsLeftAlone)
{
    const Scratch user;
    const std::string future = R"({"format": 2, "volume": {"left": 3}})";
    user.write("settings.json", future);
    Copy copy(user.root);
    EXPECT_EQ(copy.keeper.settings(), Settings{});
    copy.change({}, with_volume(10));
    EXPECT_EQ(files_at(user.root).size(), 1);
    EXPECT_EQ(read_file(user / "settings.json"), future);
    EXPECT_THAT(copy.told, HasSubstr("newer release"));
}

TEST(Saves, AFileTypedByHandIsReadOrItsFaultIsNamed)
{
    const Scratch user;
    user.write("settings.json", "\xef\xbb\xbf{\r\n\"format\": 1, \"volume\": 30, \"to come\": [1]\r\n}\r\n");
    Copy copy(user.root);
    EXPECT_EQ(copy.keeper.settings().volume, 30);
    copy.change({}, with_volume(10));
    EXPECT_THAT(read_file(user / "settings.json"), HasSubstr("to come"));
    for (const auto& [typed, cause] :
         {std::pair("{\"format\": 1, \"speed\": 0}", "speed must be a whole number from 50 to 100"),
          {"{\"format\": 1, \"flashes\": 3}", R"(flashes must be "Off" or "On")"},
          {"{\"format\": 1,\n\"speed\" 60}", "line 2"}}) {
        user.write("settings.json", typed);
        copy.keeper.settings();
        EXPECT_THAT(copy.told, HasSubstr(cause));
    }
}

TEST(Saves, AFullDiskIsToldOnceAndCostsNothingThatWasSaved)
{
    const Scratch user;
    Copy copy(user.root);
    copy.change({}, with_volume(10));
    std::filesystem::create_symlink("/dev/full", user / "settings.json.new");
    for (const int volume : {20, 30}) copy.change({}, with_volume(volume));
    EXPECT_THAT(copy.told, HasSubstr("No space left"));
    EXPECT_EQ(std::ranges::count(copy.told, '\n'), 1);
    EXPECT_EQ(copy.keeper.settings().volume, 10);
}

TEST(Saves, AFolderThatCannotBeMadeIsTold)
{
    const Scratch user;
    Copy copy(user.write("a file", "") + "/inside");
    EXPECT_TRUE(copy.keeper.profile().saved_runs.empty());
    copy.suspend(begin(yard()));
    EXPECT_THAT(copy.told, HasSubstr("Nothing can be saved"));
}

TEST(Saves, TheGameDoesNotWaitForADiskThatHasStalled)
{
    const Scratch user;
    Copy copy(user.root);
    const int folder = open(user.root.c_str(), O_RDONLY);
    ASSERT_EQ(flock(folder, LOCK_EX), 0);
    copy.keeper.keep(
        SuspendRun{{}, std::make_shared<const Session>(begin(yard())), std::make_shared<const Footprints>()});
    EXPECT_TRUE(files_at(user.root).empty());
    close(folder);
    EXPECT_EQ(copy.keeper.profile().saved_runs.size(), 1);
}

TEST(Saves, TwoCopiesAtOnceLoseNothing)
{
    const Scratch user;
    const Session start = begin(yard());
    Copy(user.root).suspend(start);
    Copy one(user.root);
    Copy other(user.root);
    for (Copy* copy : {&one, &other}) copy->resume();
    const auto sit = [&](Copy& copy, int Settings::*dial, int number) {
        for (int rune = 0; rune < 20; ++rune) copy.learn({{std::to_string(number * 100 + rune)}, {}, {}});
        Settings settings;
        settings.*dial = 50;
        copy.change({}, settings);
        copy.suspend(start, number);
        copy.keeper.begin_run();
        copy.finish_daily(number);
    };
    {
        const std::jthread beside([&] { sit(one, &Settings::volume, 1); });
        sit(other, &Settings::shake, 2);
    }
    const Profile profile = one.keeper.profile();
    EXPECT_EQ(profile.journal.spells.size(), 40);
    EXPECT_EQ(profile.scores.size(), 2);
    ASSERT_EQ(profile.saved_runs.size(), 2);
    EXPECT_EQ(profile.saved_runs[0].outing.date + profile.saved_runs[1].outing.date, 3);
    EXPECT_EQ(one.keeper.settings().volume + one.keeper.settings().shake, 100);
    EXPECT_EQ(one.keeper.ghost(20270104)->score.points, 2);
}

TEST(Saves, TheGhostIsTheBestTryOfItsOwnDay)
{
    const Scratch user;
    Copy copy(user.root);
    for (const int points : {50, 70, 60}) copy.finish_daily(points);
    EXPECT_EQ(copy.keeper.ghost(20270104)->trail[1].at, Vec2(70, 1));
    EXPECT_EQ(copy.keeper.ghost(20270105), nullptr);
    copy.finish_daily(10, 20270105);
    EXPECT_EQ(copy.keeper.ghost(20270105)->score.points, 10);
}

} // namespace
} // namespace ember::test
