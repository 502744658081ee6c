// The same hordes on EnTT.

#include "engine/draft.hpp"
#include "horde_case.hpp"
#include "peer/peer_tick.hpp"

namespace ember::bench {
namespace {

struct Configuration {
    Layout layout = Layout::pages;
    bool snapshots = false;
    Ticks sort_every = 0; ///< 0 never sorts.
};

World as_world(const Store& store, World rest)
{
    Draft draft(std::move(rest));
    for (std::uint32_t id = 1; id < draft.world.next_id; ++id) {
        if (store.find(Entity{id}).handle != entt::null) draft.insert(store.read(Entity{id}));
    }
    return std::move(draft).finish();
}

void run_entt(benchmark::State& state, int bunnies, Configuration how)
{
    World rest = horde_world(bunnies);
    Store store(how.layout);
    for (const auto& table : std::exchange(rest.tables, {})) {
        for (const Block& block : table->blocks) {
            for (int at = 0; at < block.rows; ++at) {
                const Row row = read_row(*table, block, at);
                if (row.id != Entity::none) store.insert(row.archetype, {&row.id, 1}, row.words.data());
            }
        }
    }
    const Input input;
    std::array<std::pair<World, std::vector<Word>>, ring_size> ring;
    time_ticks(state, [&] {
        if (how.sort_every > 0 && rest.clock.now % how.sort_every == 0)
            store.sort(registry_of(rest).locality);
        run_peer_tick(store, rest, resources_for(rest, input));
        if (!how.snapshots) return;
        auto& [kept, pages] = ring[rest.clock.now % ring_size];
        kept = rest;
        store.snapshot(pages);
    });
    report_end(state, as_world(store, rest));
}

[[maybe_unused]] const bool has_peers = [] {
    const auto add = [](const std::string& name, Configuration how) {
        register_hordes(name, [how](benchmark::State& state, int bunnies) { run_entt(state, bunnies, how); });
    };
    for (const Ticks every : {0, 32, 128}) {
        add("entt_pages_sort" + std::to_string(every), {Layout::pages, false, every});
        add("entt_snapshots_sort" + std::to_string(every), {Layout::pages, true, every});
    }
    add("entt_views", {Layout::views, false, 0});
    return true;
}();

} // namespace
} // namespace ember::bench
