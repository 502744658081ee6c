#include "cli/reloader.hpp"

#include "content/field_values.hpp"
#include "content/load_media.hpp"
#include "content/memo.hpp"
#include "content/paths.hpp"
#include "support/game.hpp"
#include "support/studio.hpp"

namespace ember::test {
namespace {

/// A session that gets what a reloader sends, on a clock that only the test moves.
class Reloading : public testing::Test {
protected:
    void start(const std::string& level_name = "studio")
    {
        modded.assets = find_assets(studio.folder.root);
        recipe = level(level_name);
        Problems problems;
        media = std::make_shared<const Media>(load_media(modded.assets, problems));
        reloader.emplace(modded, queue, media, problems, [this] { begin_run(); });
        begin_run();
        look();
    }

    void begin_run()
    {
        try {
            session = begin_session(load_rules(modded, recipe), 0);
            reloader->follow(recipe, session->rules);
        } catch (const BadInput& error) {
            reloader->await_mending(recipe, error.problem);
        }
    }

    /// One look to notice a change, and another, so much later, to act on it.
    void look(std::chrono::milliseconds later = std::chrono::milliseconds(15))
    {
        reloader->look(now, [&] { ++sound_reloads; });
        reloader->look(now += later, [&] { ++sound_reloads; });
        while (const std::optional<Event> event = queue.pop(Instant{})) {
            if (const auto* shown = std::get_if<Notice>(&*event)) notice = shown->text;
            if (const auto* loaded = std::get_if<MediaLoaded>(&*event)) media = loaded->media;
            if (const auto* wanted = std::get_if<Amend>(&*event))
                session = amend(*session, wanted->amendment);
        }
    }

    void save(const Path& name, std::string_view contents)
    {
        studio.save(name, contents);
        look();
    }

    std::string value(const std::string& path) const
    {
        return literal(value_at(*session, path).value_or(std::string("absent")));
    }

    Pixel marker_colour() const { return media->sheets.at(name_of("marker"))->image->pixels[0]; }
    const TileMap& shown_map() const { return *level_of(*session->present).map; }

    Studio studio;
    Library modded = library();
    Recipe recipe;
    EventQueue queue;
    std::optional<Reloader> reloader;
    Instant now = Instant{} + std::chrono::hours(1);
    std::optional<Session> session;
    std::shared_ptr<const Media> media;
    std::string notice;
    int sound_reloads = 0;
};

TEST_F(Reloading, NothingIsSentUntilAFileChanges)
{
    start();
    const auto first_rules = session->rules;
    save("entities/marker.toml~", "a backup");
    look(std::chrono::seconds(9));
    EXPECT_EQ(session->rules, first_rules);
    EXPECT_EQ(notice, "");
}

TEST_F(Reloading, TuningReachesLiveEntitiesAndTheirStateStays)
{
    start();
    session = amend(*session, Edit{SetField{Entity{2}, find_field(*modded.registry, "health.current"), 7}});
    session = play(*session, Controls{}, 5);
    save("entities/marker.toml", Studio::marker(60));
    session = play(*session, Controls{}, 10);
    EXPECT_EQ(value("#2.position.x"), "50.0");
    EXPECT_EQ(value("#2.health.current"), "7");
}

TEST_F(Reloading, ARewindDoesNotUndoIt)
{
    start();
    session = play(*session, Controls{}, 30);
    save("entities/marker.toml", Studio::marker(60));
    session = play(play(play(*session, Controls{}, 10), rewinding, 25), Controls{}, 3);
    EXPECT_EQ(value("world_tick"), "18");
    EXPECT_EQ(value("#2.position.x"), "43.0");
}

TEST_F(Reloading, AHalfWrittenFileCostsNoState)
{
    start();
    session = amend(*session, Edit{SetField{Entity{2}, find_field(*modded.registry, "health.current"), 7}});
    const std::string whole = Studio::marker(60);
    for (std::size_t length = 0; length <= whole.find("max") + 4; length += 3) {
        studio.folder.write("entities/marker.toml", whole.substr(0, length));
        look();
    }
    save("entities/marker.toml", whole);
    EXPECT_EQ(value("#2.health.current"), "7");
    EXPECT_EQ(value("#2.movement.speed"), "60.0");
    EXPECT_EQ(notice, "");
}

TEST_F(Reloading, AComponentThatStaysAwayIsTakenAway)
{
    start();
    save("entities/marker.toml", "[sprite]\nsheet = 'marker'");
    EXPECT_EQ(value("#2.health.max"), "50");
    look(std::chrono::seconds(2));
    EXPECT_EQ(value("#2.health.max"), "\"absent\"");
}

TEST_F(Reloading, EachBrokenFileIsShownAndItsLastGoodVersionKept)
{
    start();
    const auto first_rules = session->rules;
    save("levels/studio.tmx", Studio::level(200).substr(0, 300));
    save("sprites/marker.png", Studio::square(0xffff0000).substr(0, 40));
    save("sounds/puff.wav", "RIFF");
    EXPECT_THAT(notice, testing::AllOf(testing::StartsWith("levels/studio.tmx:3: "),
                                       HasSubstr("sprites/marker.png"), HasSubstr("sounds/puff.wav")));
    EXPECT_EQ(session->rules, first_rules);
    EXPECT_EQ(marker_colour(), 0xff00ff00);
    EXPECT_EQ(sound_reloads, 0);

    save("sounds/puff.wav", edited_asset("sounds/puff.wav"));
    save("sprites/marker.png", Studio::square(0xffff0000));
    save("levels/studio.tmx", Studio::level(200));
    EXPECT_EQ(notice, "");
    EXPECT_NE(session->rules->levels[0], first_rules->levels[0]);
    EXPECT_EQ(marker_colour(), 0xffff0000);
    EXPECT_EQ(sound_reloads, 1);
}

TEST_F(Reloading, ARunThatWasBrokenAtTheStartBeginsOnceItIsMended)
{
    studio.save("entities/marker.toml", "[helth]\n[movment]");
    start();
    EXPECT_FALSE(session);
    EXPECT_THAT(notice, testing::AllOf(HasSubstr("marker.toml:1"), HasSubstr("marker.toml:2")));
    save("entities/marker.toml", Studio::marker(0));
    ASSERT_TRUE(session);
    EXPECT_EQ(value("count.marker"), "1");
    EXPECT_EQ(notice, "");
}

TEST_F(Reloading, ASceneChangesWhileTheGameRuns)
{
    studio.save("entities/marker.toml", Studio::marker(60));
    start();
    save("scenes/main.toml", edited_asset("scenes/main.toml", "\"propel\",", ""));
    session = play(*session, Controls{}, 10);
    EXPECT_EQ(value("#2.position.x"), "40.0");
}

TEST_F(Reloading, AMapOutsideTheAssetsIsWatchedWithItsTiles)
{
    const Studio elsewhere;
    std::filesystem::remove(elsewhere.folder / "tiles/floor.png");
    start(elsewhere.folder / "levels/studio.tmx");
    EXPECT_THAT(notice, HasSubstr("floor.png"));
    elsewhere.save("tiles/floor.png", Studio::square(0xff000001));
    look(std::chrono::seconds(2));
    ASSERT_TRUE(session);
    look();
    elsewhere.save("tiles/floor.png", Studio::square(0xff000002));
    look();
    EXPECT_EQ(shown_map().tiles.at(1).image->pixels[0], 0xff000002);
}

TEST(Memo, LoadsAgainOnlyWhenAFileThatItAskedForChangesOrComes)
{
    const Scratch folder;
    Memo<std::string> memo;
    int loads = 0;
    const auto get = [&] {
        return *memo.get("key", read_file, [&](const ReadFile& read) {
            ++loads;
            try {
                return read(folder / "first");
            } catch (const BadInput&) {
                return read(folder / "second");
            }
        });
    };
    folder.write("second", "a");
    EXPECT_EQ(get() + get(), "aa");
    EXPECT_EQ(loads, 1);
    folder.write("second", "b");
    EXPECT_EQ(get(), "b");
    folder.write("first", "c");
    EXPECT_EQ(get(), "c");
}

} // namespace
} // namespace ember::test
