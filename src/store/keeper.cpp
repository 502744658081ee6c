#include "store/keeper.hpp"

#include "content/problem.hpp"
#include "store/profile_codec.hpp"
#include "store/recording_writer.hpp"

#include <spdlog/spdlog.h>

#include <random>

namespace ember {
namespace {

constexpr std::string_view settings_file = "settings.json";
constexpr std::string_view progress_file = "progress.json";
constexpr std::string_view scores_file = "scores.json";
constexpr std::string_view ghost_file = "ghost.save";

Path run_file(const std::string& id)
{
    return Path("runs") / (id + ".save");
}

std::string fresh_run_id()
{
    std::random_device chance;
    return fmt::format("{:016x}", std::uniform_int_distribution<std::uint64_t>()(chance));
}

template <auto load>
void makes_sense(const Document& document)
{
    load(document.tree);
}

template <auto load>
auto read_or_default(Vault& vault, const Path& name)
{
    return load(vault.read(name, makes_sense<load>).value_or(Document{}).tree);
}

Ghost ghost_in(const Document& document)
{
    return {load_score(document.tree), load_trail(document, document.tree.at("trail"))};
}

/// Only what differs, so that what another copy of the game changed meanwhile stays.
void apply_difference(Json& stored, const Json& before, const Json& after)
{
    for (const auto& [field, value] : after.items()) {
        if (stored.contains(field) && value.is_object())
            apply_difference(stored[field], before[field], value);
        else if (!stored.contains(field) || value != before[field])
            stored[field] = value;
    }
}

} // namespace

Keeper::Keeper(const Path& folder, std::function<void(Event)> reply)
    : send(std::move(reply)),
      vault(folder,
            [this](const std::string& trouble) {
                spdlog::warn("{}", trouble);
                send(Told{trouble});
            }),
      run_id(fresh_run_id())
{
}

Settings Keeper::settings()
{
    catch_up();
    return read_or_default<load_settings>(vault, settings_file);
}

Profile Keeper::profile()
{
    catch_up();
    return {read_or_default<load_journal>(vault, progress_file),
            read_or_default<load_scores>(vault, scores_file), saved_runs(), 0};
}

std::shared_ptr<const Ghost> Keeper::ghost(int date)
{
    catch_up();
    const std::optional<Document> document = vault.read(ghost_file, ghost_in);
    if (!document || load_score(document->tree).outing.date != date) return nullptr;
    return std::make_shared<const Ghost>(ghost_in(*document));
}

std::vector<SavedRun> Keeper::saved_runs()
{
    std::vector<SavedRun> runs;
    for (const Path& name : vault.names_in("runs", ".save")) {
        const std::optional<Document> document = vault.read(name, makes_sense<load_run_label>);
        if (document) runs.emplace_back(load_run_label(document->tree)).id = name.stem();
    }
    std::ranges::sort(runs, std::greater(), &SavedRun::saved_at);
    return runs;
}

void Keeper::begin_run()
{
    background.post([this] {
        run_id = fresh_run_id();
        resumed_from.reset();
    });
}

RunLoaded Keeper::resume(const std::string& id, const ReadingOptions& reading)
{
    catch_up();
    const std::string name = run_file(id);
    const std::optional<Document> document = vault.read(name, makes_sense<load_run_label>);
    if (!document) {
        send(SavedRunsFound{saved_runs()});
        throw BadInput("That run is no longer saved.");
    }
    RunLoaded loaded{load_run_label(document->tree).outing, nullptr, true, {}, nullptr};
    try {
        const Recording recording =
            read_recording(std::string(document->bytes(document->tree.at("recording"))), name, reading);
        loaded.session = std::make_shared<const Session>(recording.keyframes.front().session());
        loaded.trail = load_trail(*document, document->tree.at("trail"));
    } catch (const BadInput&) {
        throw;
    } catch (const std::exception& error) {
        throw BadInput({name, 0, std::string("is damaged: ") + error.what()});
    }
    run_id = fresh_run_id();
    resumed_from = id;
    return loaded;
}

void Keeper::keep(const SettingsChanged& changed)
{
    background.post([this, changed] {
        vault.change(settings_file, makes_sense<load_settings>, [&](Document& document) {
            apply_difference(document.tree, save_settings(*changed.before), save_settings(*changed.after));
        });
    });
}

void Keeper::keep(const JournalGrew& grew)
{
    background.post([this, grew] {
        vault.change(progress_file, makes_sense<load_journal>, [&](Document& document) {
            Journal journal = load_journal(document.tree);
            journal.add(*grew.journal);
            document.tree.update(save_journal(journal));
        });
    });
}

void Keeper::keep(const SuspendRun& run)
{
    background.post([this, run] {
        write_run(run);
        send(SavedRunsFound{saved_runs()});
    });
}

void Keeper::write_run(const SuspendRun& run)
{
    const bool is_saved =
        vault.change(run_file(run_id), makes_sense<load_run_label>, [&](Document& document) {
            const auto now =
                std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
            const Session& session = *run.session;
            document = {
                save_run_label(
                    {{}, run.outing, level_of(*session.present).title, totals_of(session).ticks, now}),
                {}};
            std::string recording;
            RecordingWriter([&](std::string_view bytes) { recording += bytes; }, session).finish(session);
            document.tree["recording"] = document.put_bytes(recording);
            document.tree["trail"] = save_trail(document, *run.trail);
        });
    if (is_saved && resumed_from) vault.succeed(run_file(*std::exchange(resumed_from, {})), run_file(run_id));
}

void Keeper::keep(const RunEnded& ended)
{
    background.post([this, ended] {
        if (ended.result->score.outing.ranked) write_score(ended);
        vault.remove(run_file(run_id));
        if (resumed_from) vault.remove(run_file(*std::exchange(resumed_from, {})));
        send(SavedRunsFound{saved_runs()});
    });
}

void Keeper::write_score(const RunEnded& ended)
{
    const Score& score = ended.result->score;
    vault.change(scores_file, makes_sense<load_scores>, [&](Document& document) {
        std::vector<Score> scores = load_scores(document.tree);
        add_score(scores, score);
        document.tree.update(save_scores(scores));
    });
    if (score.outing.mode != Mode::daily) return;
    vault.change(ghost_file, ghost_in, [&](Document& document) {
        const Score best = load_score(document.tree);
        if (best.outing.date > score.outing.date ||
            (best.outing.date == score.outing.date && !is_better(score, best)))
            return;
        document = {save_score(score), {}};
        document.tree["trail"] = save_trail(document, ended.result->trail);
    });
}

void Keeper::keep(const DiscardRun& run)
{
    background.post([this, run] {
        vault.remove(run_file(run.id));
        send(SavedRunsFound{saved_runs()});
    });
}

} // namespace ember
