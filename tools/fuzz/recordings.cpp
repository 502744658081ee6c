#include "content/field_values.hpp"
#include "game/script.hpp"
#include "game/verify.hpp"
#include "store/blocks.hpp"
#include "store/recording_reader.hpp"
#include "store/recording_writer.hpp"
#include "target.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>

// Checksums and compression would turn nearly every mutation away at the door. So an input is either a real
// file, or a list of bare blocks that is packed here: each a mark, its type and tick, a newline and its
// contents.
namespace ember::fuzz {
namespace {

constexpr std::string_view block_mark = "\n@block ";

std::string unpacked(std::string_view recording)
{
    std::string text;
    for (const StoredBlock& block : split_blocks(recording).blocks)
        text += fmt::format("{}{} {}\n{}", block_mark, static_cast<int>(block.type), block.tick,
                            unpack(block.packed));
    return text;
}

std::string packed(std::string_view text, int version)
{
    std::string bytes = file_header(version);
    while (text.starts_with(block_mark)) {
        text.remove_prefix(block_mark.size());
        const std::string_view block = text.substr(0, text.find(block_mark));
        std::uint32_t type = 0;
        std::int32_t tick = 0;
        std::istringstream(std::string(block.substr(0, 24))) >> type >> tick;
        bytes += pack_block(BlockType{type}, tick, block.substr(block.find('\n') + 1));
        text.remove_prefix(block.size());
    }
    return bytes;
}

/// With few kinds, so that most mutations fall on something that is played.
std::shared_ptr<const Rules> few_rules(Rules rules)
{
    const std::set<std::string_view> kept{"player", "echo", "bunny", "fireball", "ember", "gate"};
    const auto is_spare = [&](const auto& entry) { return !kept.contains(rules.text_of(entry.first)); };
    std::erase_if(rules.kinds.prototypes, is_spare);
    std::erase_if(rules.ancestry, is_spare);
    rules.catalog.clear();
    std::erase_if(rules.names, is_spare);
    return std::make_shared<const Rules>(std::move(rules));
}

/// Shots, an edit, a reload, and a rewind that leaves an echo.
std::string short_recording(const Ground& ground)
{
    std::string bytes;
    Session session = begin_session(few_rules(ground.rules), 1);
    RecordingWriter writer([&](std::string_view more) { bytes += more; }, session);
    const std::map<Ticks, Amendment> amendments{
        {2, Edit{SetField{Entity{1}, find_field(*ground.library.registry, "health.current"), 2}}},
        {4, Edit{SpawnEntity{{bunny_kind, {60, 20}, {}}}}},
        {5, session.rules}};
    while (session.tick < 16) {
        const AllControls controls{Controls{.aim = {1, 0}, .fire = true, .rewind = session.tick / 4 == 2}};
        session = advance(session, controls, {});
        writer.advanced(controls, &session);
        if (!amendments.contains(session.tick)) continue;
        session = amend(session, amendments.at(session.tick));
        writer.amended(amendments.at(session.tick));
    }
    writer.finish(session);
    return bytes;
}

void watch(const Ground& ground, std::string bytes)
{
    const Recording recording =
        read_recording(std::move(bytes), "fuzz.ewr",
                       {ground.library.registry, look_of, [&] { return ground.rules.scene.names(); }});
    // Unlike `verify`, a viewer plays on past a wrong hash.
    Session session = seek(recording, lesser(recording.last_tick(), recording.first_tick() + 15));
    ground.draw(session);
    session = recording.keyframes.back().session();
    for (const bool rewind : {true, true, false, false})
        session = advance(session, {Controls{.rewind = rewind}}, {});
    ground.draw(session);
    if (!recording.has_other_rules() && recording.entries.size() % 2 == 1) verify(recording);
}

} // namespace

Target recordings(const Ground& ground)
{
    const auto read = [&ground](std::string_view input) {
        const bool is_older = input.starts_with("older");
        if (is_older) input.remove_prefix(5);
        watch(ground, input.starts_with(block_mark) ? packed(input, rules_version - (is_older ? 1 : 0))
                                                    : std::string(input));
    };
    const std::string recording = short_recording(ground);
    return {read, {recording, unpacked(recording), "older" + unpacked(recording)}};
}

} // namespace ember::fuzz
