#include "screens/headless.hpp"
#include "store/keeper.hpp"
#include "target.hpp"
#include "view/painter.hpp"

namespace ember::fuzz {
namespace {

constexpr int fuzzed_day = 20270101;

/// An input's first byte picks one of these.
constexpr std::array save_files{"settings.json", "progress.json", "scores.json", "ghost.save",
                                "runs/fuzz.save"};

/// Leaves one file of each sort in the folder.
void save_everything(const Ground& ground, const Path& folder)
{
    Keeper keeper(folder, [](const Event&) {});
    Ghost ghost{{Mode::daily, true, 900, 1, 12, 600, 1}, {}};
    ghost.score.outing.date = fuzzed_day;
    ghost.trail.add({{3, 4}, Act::run, true});
    keeper.keep(SettingsChanged{std::make_shared<const Settings>(), std::make_shared<const Settings>()});
    keeper.keep(
        JournalGrew{std::make_shared<const Journal>(Journal{{"rune_seek"}, {"dash"}, {{"normal", 1}}})});
    keeper.keep(RunEnded{std::make_shared<const Ghost>(ghost)});
    keeper.keep(SuspendRun{
        ghost.score.outing,
        std::make_shared<const Session>(begin_session(std::make_shared<const Rules>(ground.rules), 1)),
        std::make_shared<const Footprints>(ghost.trail)});
    keeper.catch_up();
    std::filesystem::rename(entries_of(folder / "runs").at(0), folder / save_files.back());
}

/// A file with no checksum is taken to be edited by hand, so mutations of it are read.
std::string without_checksum(const std::string& bytes)
{
    Document document = document_from(bytes.find('\0') == std::string::npos ? bytes + '\0' : bytes);
    document.tree.erase("checksum");
    return to_bytes(document);
}

void launch(const Ground& ground, const Path& folder)
{
    bool was_set_aside = false;
    Keeper keeper(folder, [&](const Event& event) { was_set_aside |= std::holds_alternative<Told>(event); });
    App app = app_for(Audience::player, ground.media);
    app.settings = keeper.settings();
    app.profile = keeper.profile();
    keeper.ghost(fuzzed_day);
    if (was_set_aside) throw BadInput("is damaged");
    for (const SavedRun& run : app.profile.saved_runs)
        keeper.resume(run.id, {ground.library.registry, look_of, {}});
    Painter().paint(at_title(std::move(app)));
}

} // namespace

Target saves(const Ground& ground)
{
    const Path folder = ground.folder / "user";
    std::filesystem::remove_all(folder);
    save_everything(ground, folder);
    Target target;
    for (std::size_t index = 0; index < save_files.size(); ++index)
        target.seeds.push_back(static_cast<char>(index) +
                               without_checksum(read_file(folder / save_files[index])));
    target.read = [&ground, folder](std::string_view input) {
        if (input.empty()) return;
        std::filesystem::remove_all(folder);
        ground.write(Path("user") / save_files[static_cast<unsigned char>(input[0]) % save_files.size()],
                     input.substr(1));
        launch(ground, folder);
    };
    return target;
}

} // namespace ember::fuzz
