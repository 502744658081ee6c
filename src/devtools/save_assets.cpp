#include "devtools/save_assets.hpp"

#include "content/field_values.hpp"
#include "content/toml_file.hpp"
#include "devtools/overloaded.hpp"
#include "devtools/toml_patch.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

bool lies_in(const Path& file, const Path& folder)
{
    const Path way = file.lexically_relative(folder);
    return !way.empty() && *way.begin() != "..";
}

/// From the assets' folder. A recording may hold kinds of any name, so only those with a file count.
Path file_for(const Assets& assets, const Rules& rules, const Tweak& tweak)
{
    const auto of_kind = [&](const auto& one) {
        const std::string kind(rules.text_of(one.kind));
        const std::map<std::string, Path> files = assets.kinds();
        const auto found = files.find(kind);
        if (found == files.end()) throw BadInput("the kind '" + kind + "' has no file among the assets");
        const auto is_in = [&](const Path& root) { return lies_in(found->second, root); };
        return found->second.lexically_relative(*std::ranges::find_if(assets.roots, is_in));
    };
    return std::visit(Overloaded{[](const SceneOrder&) { return Path("scenes/main.toml"); }, of_kind}, tweak);
}

std::string with_component(std::string text, const Rules& rules, const KindComponent& tweak)
{
    const std::string name(tweak.component->name);
    const auto line = rules.ancestry.find(tweak.kind);
    const Row* parent = line != rules.ancestry.end() ? rules.kinds.find(line->second.parent) : nullptr;
    text = with_name(std::move(text), "without", name,
                     !tweak.present && parent != nullptr && parent->has(*tweak.component));
    return tweak.present ? with_table(std::move(text), name) : without_table(std::move(text), name);
}

std::string patched(const std::string& text, const Rules& rules, const Tweak& tweak)
{
    return std::visit(
        Overloaded{[&](const KindField& one) {
                       return with_value(text, one.field.component->name, one.field->name,
                                         written_value(rules, one.field, one.value));
                   },
                   [&](const KindComponent& one) { return with_component(text, rules, one); },
                   [&](const SceneOrder& one) { return with_names(text, "systems", one.systems); }},
        tweak);
}

/// Through the reader of assets, which refuses what the parser could not bear.
std::string sound_text(const Path& file)
{
    std::string text = read_file(file);
    Problems problems;
    const TomlFile parsed(
        file, [&](const Path&) { return text; }, problems);
    if (!problems.empty()) throw BadInput(problems.front());
    return text;
}

/// Where the file really is. A mod may come from a stranger, and its links could lead anywhere.
Path writable_place(const Path& root, const Path& relative)
{
    const Path file = root / relative;
    std::error_code cause;
    Path real = std::filesystem::weakly_canonical(file, cause);
    if (cause || !lies_in(real, std::filesystem::weakly_canonical(root, cause)))
        throw BadInput(
            {file.string(), 0, "is a link that leads out of " + root.string() + ", so it is not written"});
    const std::filesystem::file_status old = std::filesystem::status(real, cause);
    if (exists(old) &&
        (old.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none)
        throw BadInput({file.string(), 0, "is read-only"});
    return real;
}

/// Whole or not at all, so that a full disk cannot cost a designer the file.
void replace_asset(const Path& file, const std::string& text)
{
    namespace fs = std::filesystem;
    std::error_code cause;
    const Path beside = file.string() + ".saving";
    fs::create_directories(file.parent_path(), cause);
    fs::remove(beside, cause);
    if (cause) throw BadInput({beside.string(), 0, "cannot be removed: " + cause.message()});
    write_file(beside, text);
    if (const fs::file_status old = fs::status(file, cause); exists(old))
        fs::permissions(beside, old.permissions(), cause);
    fs::rename(beside, file, cause);
    if (cause) throw BadInput({file.string(), 0, "cannot be written: " + cause.message()});
}

} // namespace

std::vector<Path> save_to_assets(Workbench& bench, const Assets& assets)
{
    std::map<Path, std::string> texts;
    for (const Tweak& tweak : bench.unsaved()) {
        const Path file = file_for(assets, *bench.rules(), tweak);
        if (!texts.contains(file)) texts[file] = sound_text(assets.find(file));
        Problems problems;
        attempt({assets.find(file).string(), 0}, problems,
                [&] { texts[file] = patched(texts[file], *bench.rules(), tweak); });
        if (!problems.empty()) throw BadInput(problems.front());
    }
    std::vector<Path> files;
    for (const auto& patch : texts) files.push_back(writable_place(assets.roots.front(), patch.first));
    auto place = files.begin();
    for (const auto& patch : texts) replace_asset(*place++, patch.second);
    bench.mark_saved();
    return files;
}

std::string written_value(const Rules& rules, FieldRef field, Word value)
{
    if (field->measure.unit == "0xRRGGBB") return fmt::format("0x{:06x}", value);
    if (field->type == FieldType::duration)
        return fmt::format("{}", std::round(to_number(*field, value) * 1000) / 1000);
    std::string text = literal(to_property(rules, *field, value));
    if (text.ends_with(".0")) text.resize(text.size() - 2);
    return text;
}

} // namespace ember
