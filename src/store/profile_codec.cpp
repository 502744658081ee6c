#include "store/profile_codec.hpp"

#include "screens/prompts.hpp"

#include <boost/algorithm/string/join.hpp>

namespace ember {
namespace {

std::int64_t number_at(const Json& saved, const std::string& field, std::int64_t missing,
                       std::int64_t least = 0, std::int64_t most = INT32_MAX)
try {
    return saved.contains(field) ? whole_in(saved[field], least, most) : missing;
} catch (const Malformed&) {
    throw Malformed(field + " must be a whole number from " + std::to_string(least) + " to " +
                    std::to_string(most));
}

int count_at(const Json& saved, const std::string& field, int missing = 0)
{
    return static_cast<int>(number_at(saved, field, missing));
}

int word_at(const Json& saved, const std::string& field, std::span<const std::string_view> words, int missing)
{
    if (!saved.contains(field)) return missing;
    const auto found =
        std::ranges::find(words, saved[field].is_string() ? saved[field].get<std::string>() : "");
    if (found != words.end()) return static_cast<int>(found - words.begin());
    throw Malformed(field + " must be \"" +
                    boost::join(std::vector<std::string>(words.begin(), words.end()), "\" or \"") + '"');
}

Slots load_slots(const Json& saved)
{
    Slots slots;
    for (int slot = 0; slot < std::ssize(slots); ++slot) {
        if (saved.at(slot).is_null()) continue;
        slots[slot] = button_named(saved[slot].get<std::string>());
        if (!slots[slot] || !fits_slot(*slots[slot], slot))
            throw Malformed(saved[slot].dump().substr(0, 40) + " is not a button that can be bound there");
    }
    return slots;
}

Json save_outing(const Outing& outing)
{
    return {{"mode", mode_names.at(static_cast<std::size_t>(outing.mode))},
            {"difficulty", outing.difficulty},
            {"region", outing.region},
            {"date", outing.date},
            {"ranked", outing.ranked}};
}

Outing load_outing(const Json& saved)
{
    Outing outing;
    outing.mode = static_cast<Mode>(word_at(saved, "mode", mode_names, static_cast<int>(outing.mode)));
    outing.difficulty = saved.value("difficulty", outing.difficulty);
    outing.region = count_at(saved, "region");
    outing.date = count_at(saved, "date");
    outing.ranked = saved.value("ranked", outing.ranked);
    return outing;
}

} // namespace

Json save_settings(const Settings& settings)
{
    Json saved;
    for (const Dial& dial : dials()) {
        const int value = settings.*dial.value;
        saved[dial.stored] = dial.words.empty() ? Json(value) : Json(dial.words[value]);
    }
    for (const ActionName& each : all_actions) {
        for (const std::optional<Button>& button : settings.bindings[each.action])
            saved["bindings"][each.stored].push_back(button ? Json(stored_name(*button)) : Json());
    }
    return saved;
}

Settings load_settings(const Json& saved)
{
    Settings settings;
    for (const Dial& dial : dials()) {
        int& value = settings.*dial.value;
        const std::string field(dial.stored);
        value = dial.words.empty()
                    ? static_cast<int>(number_at(saved, field, value, dial.range().least, dial.range().most))
                    : word_at(saved, field, dial.words, value);
    }
    const Json bindings = saved.value("bindings", Json::object());
    for (const ActionName& each : all_actions) {
        if (bindings.contains(each.stored))
            settings.bindings[each.action] = load_slots(bindings[each.stored]);
    }
    return settings;
}

Json save_journal(const Journal& journal)
{
    return {{"spells", journal.spells}, {"lessons", journal.lessons}, {"regions", journal.regions}};
}

Journal load_journal(const Json& saved)
{
    Journal journal;
    journal.spells = saved.value("spells", journal.spells);
    journal.lessons = saved.value("lessons", journal.lessons);
    const Json regions = saved.value("regions", Json::object());
    for (const auto& reached : regions.get_ref<const Json::object_t&>())
        journal.regions[reached.first] = count_at(regions, reached.first);
    return journal;
}

Json save_score(const Score& score)
{
    Json saved = save_outing(score.outing);
    saved.update({{"won", score.won},
                  {"points", score.points},
                  {"arenas", score.arenas},
                  {"kills", score.kills},
                  {"ticks", score.time},
                  {"players", score.players}});
    return saved;
}

Score load_score(const Json& saved)
{
    return {
        load_outing(saved),           saved.value("won", false), number_at(saved, "points", 0, 0, INT64_MAX),
        count_at(saved, "arenas"),    count_at(saved, "kills"),  count_at(saved, "ticks"),
        count_at(saved, "players", 1)};
}

Json save_scores(const std::vector<Score>& scores)
{
    Json list = Json::array();
    for (const Score& score : scores) list.push_back(save_score(score));
    return {{"scores", list}};
}

std::vector<Score> load_scores(const Json& saved)
{
    std::vector<Score> scores;
    for (const Json& score : saved.value("scores", Json::array())) scores.push_back(load_score(score));
    return scores;
}

Json save_run_label(const SavedRun& run)
{
    Json saved = save_outing(run.outing);
    saved.update({{"place", run.place}, {"ticks", run.time}, {"saved_at", run.saved_at}});
    return saved;
}

SavedRun load_run_label(const Json& saved)
{
    return {{},
            load_outing(saved),
            saved.value("place", ""),
            count_at(saved, "ticks"),
            number_at(saved, "saved_at", 0, 0, INT64_MAX)};
}

Json save_trail(Document& document, const Footprints& trail)
{
    std::vector<Footstep> steps(trail.size());
    for (std::size_t index = 0; index < steps.size(); ++index) steps[index] = trail[index];
    return document.put<Footstep>(steps);
}

Footprints load_trail(const Document& document, const Json& saved)
{
    Footprints trail;
    for (const Footstep& step : document.get<Footstep>(saved)) trail.add(step);
    return trail;
}

} // namespace ember
