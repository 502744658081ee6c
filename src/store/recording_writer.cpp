#include "store/recording_writer.hpp"

#include "store/rules_codec.hpp"
#include "store/session_codec.hpp"

namespace ember {
namespace {

/// The most that a crash can lose.
constexpr std::size_t ticks_in_a_block = ticks_per_second;

/// The value's place in the list, or the list's size.
template <class Value>
int place_of(const std::vector<std::weak_ptr<const Value>>& known, const std::shared_ptr<const Value>& value)
{
    return static_cast<int>(std::ranges::find(known, value, &std::weak_ptr<const Value>::lock) -
                            known.begin());
}

} // namespace

RecordingWriter::RecordingWriter(Output destination, const Session& start, int version)
    : output(std::move(destination)), tick(start.tick)
{
    output(file_header(version));
    write_keyframe(start);
}

bool RecordingWriter::wants_session(const Session& session)
{
    return is_due_a_check(session) || session.tick % keyframe_interval == 0;
}

void RecordingWriter::advanced(const AllControls& controls, const Session* session)
{
    ++tick;
    is_amended = false;
    unwritten_controls.insert(unwritten_controls.end(), controls.begin(), controls.end());
    unwritten_checks.push_back(session != nullptr ? check_of(*session) : 0);
    if (session != nullptr && tick % keyframe_interval == 0) write_keyframe(*session);
    if (unwritten_checks.size() >= ticks_in_a_block) write_ticks();
}

void RecordingWriter::amended(const Amendment& amendment)
{
    write_ticks();
    is_amended = true;
    Document document;
    document.tree =
        save_amendment(document, amendment, [this](const auto& rules) { return number_of(rules); });
    output(pack_block(BlockType::amendment, tick, to_bytes(document)));
}

void RecordingWriter::cut_after(Ticks earlier)
{
    write_ticks();
    tick = earlier;
    is_amended = true;
    last_keyframe = lesser(last_keyframe, earlier);
    output(pack_block(BlockType::cut, tick, {}));
}

void RecordingWriter::finish(const Session& session)
{
    write_ticks();
    // A last keyframe lets a release with other rules show how the run really ended.
    if (last_keyframe != tick && !is_amended && session.tick == tick) write_keyframe(session);
    output(pack_block(BlockType::end, tick, {}));
}

void RecordingWriter::write_keyframe(const Session& session)
{
    write_ticks();
    Document document;
    document.tree = save_session(document, session, [this](const auto& rules) { return number_of(rules); });
    output(pack_block(BlockType::keyframe, tick, to_bytes(document)));
    last_keyframe = tick;
}

void RecordingWriter::write_ticks()
{
    if (unwritten_checks.empty()) return;
    Document document;
    document.tree["controls"] = document.put<Controls>(unwritten_controls);
    document.tree["checks"] = document.put_bytes({reinterpret_cast<const char*>(unwritten_checks.data()),
                                                  unwritten_checks.size() * sizeof(std::uint32_t)});
    output(
        pack_block(BlockType::ticks, tick - static_cast<Ticks>(unwritten_checks.size()), to_bytes(document)));
    unwritten_controls.clear();
    unwritten_checks.clear();
}

int RecordingWriter::number_of(const std::shared_ptr<const Rules>& rules)
{
    const int number = place_of(known_rules, rules);
    if (number < std::ssize(known_rules)) return number;
    known_rules.emplace_back(rules);

    // New levels share a block, so that the tilesets which they have in common compress away.
    Document levels{Json::array(), {}};
    Document document;
    document.tree = save_rules(document, *rules);
    for (const std::shared_ptr<const Level>& level : rules->levels) {
        const int place = place_of(known_levels, level);
        document.tree["levels"].push_back(place);
        if (place < std::ssize(known_levels)) continue;
        known_levels.emplace_back(level);
        levels.tree.push_back(save_level(levels, *level));
    }
    if (!levels.tree.empty()) output(pack_block(BlockType::level, tick, to_bytes(levels)));
    output(pack_block(BlockType::rules, tick, to_bytes(document)));
    return number;
}

} // namespace ember
