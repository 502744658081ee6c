#include "content/wave_file.hpp"

#include "content/field_values.hpp"
#include "content/toml_file.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/boss.hpp"
#include "game/features/gates.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ember {
namespace {

bool has_gate_group(const Level& level, const Rules& rules, int group)
{
    const FieldRef field{&record_type<Gate>(), record_type<Gate>().find("group")};
    return std::ranges::any_of(level.placements, [&](const Placement& placement) {
        const auto own = std::ranges::find(placement.overrides, field, &Placement::Override::field);
        if (own != placement.overrides.end()) return static_cast<int>(own->value) == group;
        const std::optional<Gate> gate = rules.kinds.find(placement.kind)->get<Gate>();
        return gate && gate->group == group;
    });
}

class WaveReader {
public:
    WaveReader(const Path& path, const Rules& known, const Level& besieged, Problems& found)
        : file(path, read_file, found), rules(&known), level(&besieged), problems(&found)
    {
    }

    Schedule schedule() const
    {
        const toml::table& root = file.root;
        file.expect_keys(root, {"repeat", "growth", "toughening", "wave"});
        Schedule schedule;
        schedule.has_boss = std::ranges::any_of(level->placements, [&](const Placement& placement) {
            return rules->kinds.find(placement.kind)->archetype->has<Boss>();
        });
        for (const toml::table* row : file.rows(root, "wave")) {
            if (std::ssize(schedule.waves) == most_waves) {
                file.complain(*row, fmt::format("a level may have at most {} waves", most_waves));
                break;
            }
            schedule.waves.push_back(wave(*row));
            if (row->contains("boss_health") && !schedule.has_boss)
                file.complain(*row->get("boss_health"), "'boss_health' needs a kind with [boss] on the map");
        }
        schedule.repeat =
            static_cast<int>(file.whole(root, "repeat", 0, std::ssize(schedule.waves)).value_or(0));
        schedule.growth = static_cast<float>(file.number(root, "growth", 1, 10).value_or(1));
        schedule.toughening = static_cast<float>(file.number(root, "toughening", 1, 10).value_or(1));
        return schedule;
    }

private:
    Name foe_named(std::string_view name, const toml::node& where) const
    {
        Name kind = Name::none;
        attempt(file.origin(where), *problems, [&] {
            if (!rules->kinds.find(find_kind(*rules, name))->archetype->has<Foe>())
                throw BadInput(fmt::format("the kind '{}' has no [foe]", name));
            kind = name_of(name);
        });
        return kind;
    }

    void read_foes(const toml::node& node, Wave& wave) const
    {
        const toml::table* foes = node.as_table();
        if (foes == nullptr)
            return file.complain(node, "'foes' must be a table, as in { bunny = 6, kit = 4 }");
        if (foes->size() > most_kinds_in_a_wave)
            return file.complain(node, fmt::format("a wave may have at most {} kinds", most_kinds_in_a_wave));
        std::size_t squad = 0;
        for (const auto& [name, count] : *foes) {
            wave.kinds[squad] = foe_named(name.str(), count);
            wave.counts[squad++] =
                static_cast<int>(file.whole(*foes, name.str(), 0, most_in_a_wave).value_or(0));
        }
    }

    Wave wave(const toml::table& row) const
    {
        file.expect_keys(row, {"wait", "left", "boss_health", "foes", "over", "group", "gates", "scatter",
                               "health", "hunts", "shades", "free_rewinds", "teaches_rewind", "reward"});
        // The other keys are the wave's own fields, whose description has their types and ranges.
        const RecordType& type = record_type<Wave>();
        std::vector<Word> words = type.defaults;
        for (const auto& entry : row) {
            const int field = type.find(entry.first.str());
            const std::optional<Property> value =
                field < 0 ? std::nullopt : file.scalar(entry.second, entry.first.str());
            if (value)
                attempt(file.origin(entry.second), *problems, [&] {
                    words[field] = to_word(*rules, {&type, field}, *value);
                });
        }
        auto wave = read_record<Wave>(words.data());
        if (const toml::node* foes = row.get("foes")) read_foes(*foes, wave);
        if (wave.group != 0 && !has_gate_group(*level, *rules, wave.group))
            file.complain(*row.get("group"), fmt::format("the map has no gate of group {}", wave.group));
        return wave;
    }

    TomlFile file;
    const Rules* rules;
    const Level* level;
    Problems* problems;
};

} // namespace

std::optional<Path> find_waves(const Assets& assets, const Path& map)
{
    std::error_code absent;
    const Path beside = Path(map).replace_extension(".waves.toml");
    if (std::filesystem::exists(beside, absent)) return beside;
    const bool is_an_asset = std::ranges::any_of(assets.roots, [&](const Path& root) {
        return std::filesystem::equivalent(root / "levels", std::filesystem::absolute(map).parent_path(),
                                           absent);
    });
    const Path listed = assets.find("waves/" + map.stem().string() + ".toml");
    return is_an_asset && std::filesystem::exists(listed, absent) ? std::optional(listed) : std::nullopt;
}

Path named_waves(const Assets& assets, const std::string& name)
{
    const auto known = assets.list("waves", std::array{std::string_view(".toml")});
    if (!known.contains(name)) throw BadInput(unknown_name("waves", name, names_in(known)));
    return known.at(name);
}

Path map_beside(const Path& waves)
{
    std::error_code absent;
    for (const char* ending : {".tmx", ".tmj", ".json"}) {
        Path map = Path(waves).replace_extension().replace_extension(ending);
        if (std::filesystem::exists(map, absent)) return map;
    }
    throw BadInput("there is no map of its name beside it");
}

Schedule load_waves(const Path& path, const Rules& rules, const Level& level, Problems& problems)
{
    return WaveReader(path, rules, level, problems).schedule();
}

void scale_waves(Schedule& schedule, double factor)
{
    for (Wave& wave : schedule.waves) {
        for (int& count : wave.counts) {
            if (count > 0)
                count = static_cast<int>(within<double>(std::round(count * factor), 1, most_in_a_wave));
        }
    }
}

} // namespace ember
