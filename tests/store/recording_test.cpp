#include "engine/hash.hpp"
#include "game/verify.hpp"
#include "store/blocks.hpp"
#include "store/document.hpp"
#include "store/recording_reader.hpp"
#include "store/recording_writer.hpp"
#include "support/game.hpp"

namespace ember::test {
namespace {

struct Taped {
    std::string bytes;
    std::vector<std::uint64_t> hashes; ///< By tick.
};

/// `meddle` may make an amendment before each tick.
Taped tape(Session session, const Pilot& pilot, Ticks ticks, int version = rules_version,
           const std::function<std::optional<Amendment>(const Session&)>& meddle = {})
{
    Taped taped;
    RecordingWriter writer([&](std::string_view bytes) { taped.bytes += bytes; }, session, version);
    for (; ticks > 0; --ticks) {
        if (const auto amendment = meddle ? meddle(session) : std::nullopt) {
            session = amend(std::move(session), *amendment);
            writer.amended(*amendment);
        }
        taped.hashes.push_back(hash_of(session));
        const AllControls controls = pilot(session);
        session = advance(std::move(session), controls);
        writer.advanced(controls, &session);
    }
    taped.hashes.push_back(hash_of(session));
    writer.finish(session);
    return taped;
}

Recording opened(std::string bytes)
{
    return read_recording(std::move(bytes), "run.ewr", {library().registry, {}, {}});
}

std::string refusal(std::string bytes)
{
    try {
        opened(std::move(bytes));
    } catch (const BadInput& error) {
        return error.what();
    }
    return {};
}

Session hardy_start(std::uint32_t seed)
{
    return begin(
        yard({{"bunny", {40, 40}}, {"bunny", {280, 40}}, {"bunny", {280, 150}}},
             {{"player.rewind.charges", 99.0}, {"player.health.max", 1000.0}, {"bunny.health.max", 900.0}}),
        seed);
}

TEST(Recording, SeekingToAnyTickEqualsPlayingToItWhateverTheBudget)
{
    for_all_steps(8, 2900, 4, [](std::uint32_t seed, const Steps& seeks) -> std::string {
        const Taped taped = tape(budgeted_crowd(seed), random_pilot(seed), 2900);
        const Recording recording = opened(taped.bytes);
        if (seek(recording, 2900).rewinds < 3) return "the run has too few rewinds to show anything";
        for (const auto& [tick, budget] : seeks) {
            if (hash_of(seek(recording, tick, {{}, std::size_t{1} << (budget * 10)})) != taped.hashes[tick])
                return "tick " + std::to_string(tick);
        }
        return verify(recording).problem;
    });
}

TEST(Recording, AKeyframeInTheMiddleOfARewindGoesOnRewinding)
{
    const Script script{{0, {firing_right}},
                        {800, {rewinding}},
                        {830, {Controls{}}},
                        {880, {rewinding}},
                        {950, {firing_right}}};
    const Taped taped = tape(hardy_start(1), scripted_pilot(script), 1100);
    for (const Ticks tick : {900, 901, 949, 951, 1100})
        EXPECT_EQ(hash_of(seek(opened(taped.bytes), tick)), taped.hashes[tick]) << tick;
}

TEST(Recording, HoldsEditsAndReloads)
{
    const auto meddle = [](const Session& session) -> std::optional<Amendment> {
        const FieldRef max{&record_type<Health>(), 1};
        if (session.tick == 850) return SetField{Entity{2}, max, 77};
        if (session.tick == 860) return SpawnEntity{{bunny_kind, {60, 60}, {{max, 33}}}};
        if (session.tick == 870) return DeleteEntity{Entity{3}};
        if (session.tick != 880 && session.tick != 900) return std::nullopt;
        auto rules = std::make_shared<Rules>(*session.rules);
        apply_setting(*rules, "bunny.movement.speed", session.tick / 10.0);
        return rules;
    };
    const Taped taped =
        tape(hardy_start(2), scripted_pilot({{0, {firing_right}}, {905, {rewinding}}, {990, {firing_right}}}),
             1100, rules_version, meddle);
    const Recording recording = opened(taped.bytes);
    EXPECT_EQ(verify(recording).problem, "");
    for (const Ticks tick : {850, 900, 940, 1100})
        EXPECT_EQ(hash_of(seek(recording, tick)), taped.hashes[tick]) << tick;
}

TEST(Recording, VerifyNamesTheFirstTickThatGoesWrong)
{
    Recording recording = opened(tape(hardy_start(3), scripted_pilot({}), 1000).bytes);
    recording.entries[122].controls[0].move = {1, 0};
    EXPECT_THAT(
        verify(recording).problem,
        testing::AllOf(HasSubstr("tick 123:"), HasSubstr("keyframe of tick 900"), HasSubstr("entity #1")));
}

TEST(Recording, OneCutShortPlaysUpToTheCut)
{
    const Taped taped = tape(hardy_start(4), random_pilot(4), 1000);
    Ticks reached = 0;
    for (std::size_t size = taped.bytes.size() - 9000; size < taped.bytes.size(); size += 601) {
        const Recording recording = opened(taped.bytes.substr(0, size));
        EXPECT_FALSE(recording.complete);
        EXPECT_GE(recording.last_tick(), std::exchange(reached, recording.last_tick()));
        EXPECT_EQ(hash_of(seek(recording, reached)), taped.hashes[reached]);
    }
    EXPECT_EQ(reached, 1000);
    EXPECT_THAT(refusal(taped.bytes.substr(0, 100)), HasSubstr("cut short before its first tick"));
}

TEST(Recording, AnyDamagedByteIsNamed)
{
    const Taped taped = tape(hardy_start(5), random_pilot(5), 200);
    for (std::size_t at = 12; at < taped.bytes.size();
         at += at < 60 || at + 60 > taped.bytes.size() ? 1 : 29) {
        std::string damaged = taped.bytes;
        damaged[at] ^= 0x10;
        ASSERT_THAT(refusal(damaged), HasSubstr("run.ewr: the recording is damaged")) << "byte " << at;
    }
}

TEST(Recording, OneFromANewerReleaseOrOfAnotherSortIsRefusedByName)
{
    std::string bytes = tape(hardy_start(6), scripted_pilot({}), 5).bytes;
    bytes[8] = 2;
    EXPECT_THAT(refusal(bytes), HasSubstr("needs a newer release"));
    EXPECT_THAT(refusal("a shopping list"), HasSubstr("not an Emberwarren recording"));
    EXPECT_THAT(refusal(""), HasSubstr("empty"));
}

TEST(Recording, OneMadeUnderOtherRulesRejoinsAtEachKeyframeAndPlaysToItsEnd)
{
    const Session end = play(hardy_start(7), random_pilot(7), 2000);
    Recording recording = opened(tape(hardy_start(7), random_pilot(7), 2000, rules_version - 1).bytes);
    ASSERT_TRUE(recording.has_other_rules());
    // Other rules would make the same controls lead elsewhere.
    for (Recording::Entry& entry : recording.entries) entry.controls[0].move *= -1;
    Session session = seek(recording, 0);
    while (session.tick < 1999) session = played_on(recording, std::move(session));
    EXPECT_NE(component_of<Position>(session, 1).at, component_of<Position>(end, 1).at);
    EXPECT_EQ(hash_of(*played_on(recording, session).world), hash_of(*end.world));
}

TEST(Recording, PlayThatWentOnFromAnEarlierTickReplacesWhatFollowedIt)
{
    std::string bytes;
    const Session start = hardy_start(8);
    RecordingWriter writer([&](std::string_view more) { bytes += more; }, start);
    const auto record = [&](Session session, const Controls& controls, Ticks ticks) {
        for (; ticks > 0; --ticks)
            writer.advanced({controls}, &(session = advance(std::move(session), {controls})));
        return session;
    };
    const Session fork = record(start, firing_right, 700);
    record(fork, {.move = {1, 0}}, 400);
    writer.cut_after(700);
    const Session end = record(fork, {.move = {0, 1}}, 300);
    writer.finish(end);
    const Verdict verdict = verify(opened(bytes));
    EXPECT_EQ(verdict.problem, "");
    EXPECT_EQ(hash_of(verdict.session), hash_of(end));
}

struct OldCoat {
    int buttons = 0;
    Side side = Side::nobody;
    int lost = 0;

    static constexpr auto describe()
    {
        return component("coat", "", detail_of<&OldCoat::buttons>("buttons"),
                         detail_of<&OldCoat::side>("colour", one_of("red blue")),
                         detail_of<&OldCoat::lost>("lost"));
    }
};

struct NewCoat {
    int pockets = 4;
    Side side = Side::nobody;
    int buttons = 0;

    static constexpr auto describe()
    {
        return component("coat", "", detail_of<&NewCoat::pockets>("pockets"),
                         detail_of<&NewCoat::side>("colour", one_of("green red blue")),
                         detail_of<&NewCoat::buttons>("buttons"));
    }
};

TEST(Document, FindsFieldsAndChoicesByName)
{
    Document document;
    document.tree = document.put<OldCoat>(std::vector<OldCoat>{{7, Side{1}, 9}});
    const Document loaded = document_from(to_bytes(document));
    const NewCoat coat = loaded.get<NewCoat>(loaded.tree).at(0);
    EXPECT_EQ(std::tuple(coat.pockets, coat.side, coat.buttons), std::tuple(4, Side{2}, 7));
}

} // namespace
} // namespace ember::test
