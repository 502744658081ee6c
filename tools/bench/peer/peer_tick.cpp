#include "peer/peer_tick.hpp"

#include <numeric>

namespace ember::bench {
namespace {

using From = Reading::From;

/// The rows that have mail, page by page through the groups.
struct Deliveries {
    const Mail* mail = nullptr;
    std::vector<IdSet::Match> matches;
    std::vector<std::uint32_t> starts;
};

struct PeerSystem {
    const System* system = nullptr;
    std::uint32_t position = 0;
    const Deliveries* deliveries = nullptr;
    Call call;
};

class PeerTick {
public:
    PeerTick(Store& entities, const World& rest, std::span<const Given> resources)
        : exchange(rest, resources), store(&entities), scene(&rest.definitions->scene)
    {
        first_page.push_back(0);
        for (const Group& group : store->groups) {
            if (group.size() > 0) with_rows |= group.archetype->systems;
            first_page.push_back(first_page.back() + group.pages());
        }
    }

    void run_stage(Scene::Stage stage)
    {
        plan.clear();
        for (std::size_t position = stage.begin; position < stage.end; ++position)
            add_to_plan(position, stage);
        for (PeerSystem& planned : plan) {
            outbox.system = planned.position;
            if (planned.system->loop == Loop::once) planned.system->run(planned.call);
        }
        for (std::size_t group = 0; group < store->groups.size(); ++group) {
            for (std::size_t page = 0; page < store->groups[group].pages(); ++page) {
                for (PeerSystem& planned : plan) {
                    if (planned.system->runs_on(*store->groups[group].archetype))
                        run_page(planned, group, page);
                }
            }
        }
        exchange.end_stage({&outbox, 1});
    }

    Exchange exchange;

private:
    /// The page itself, or a copy that lasts as long as `keep`.
    Word* values(const Group& group, int column, std::size_t page, bool must_copy,
                 std::vector<Chunk>& keep) const
    {
        static Word no_fields = 0;
        if (column < 0) return nullptr;
        Pool* pool = group.pools[column].get();
        if (pool == nullptr) return &no_fields;
        if (store->layout == Layout::pages && !must_copy) return pool->page(page);
        const std::size_t bytes = group.handles(page).size() * group.archetype->columns[column].type->bytes();
        Word* copy = keep.emplace_back(bytes).fill<Word>();
        if (store->layout == Layout::pages)
            std::memcpy(copy, pool->page(page), bytes);
        else
            pool->fetch(group.handles(page), copy);
        return copy;
    }

    bool is_written(Name component, std::size_t begin, std::size_t end) const
    {
        return std::ranges::any_of(
            std::span(scene->systems).subspan(begin, end - begin), [&](const System* system) {
                return with_rows[system->index] &&
                       std::ranges::find(system->writes, component, &Writing::id) != system->writes.end();
            });
    }

    /// Only columns that change while they are still being read are copied.
    const Slabs* slabs_for(const System& system, const Reading& read, Scene::Stage stage)
    {
        const bool is_grid = !system.writes.empty() && system.writes[0].resource.starts_with("grid");
        const std::size_t read_until = is_grid                     ? scene->systems.size()
                                       : system.loop == Loop::once ? stage.begin
                                                                   : stage.end;
        std::array<bool, most_slab_columns> must_copy{};
        for (std::size_t index = 0; index < read.types.size(); ++index)
            must_copy[index] = is_written(read.types[index]->id, stage.begin, read_until);
        std::vector<Slab>& slabs = slab_lists.emplace_front();
        for (const Group& group : store->groups) {
            if ((group.archetype->set & read.set) != read.set) continue;
            for (std::size_t page = 0; page < group.pages(); ++page) {
                const auto rows = static_cast<int>(group.handles(page).size());
                Slab& slab =
                    slabs.emplace_back(Slab{rows, rows, group.archetype->kind, ids_of(group, page), {}});
                for (std::size_t index = 0; index < read.types.size(); ++index)
                    slab.columns[index] = values(group, group.archetype->find(read.types[index]->id), page,
                                                 must_copy[index], copies);
            }
        }
        return &all_slabs.emplace_front(slabs);
    }

    static const Entity* ids_of(const Group& group, std::size_t page)
    {
        return reinterpret_cast<const Entity*>(group.ids->page(page));
    }

    const Deliveries* deliveries_for(const Mail& mail)
    {
        const auto known = std::ranges::find(all_deliveries, &mail, &Deliveries::mail);
        if (known != all_deliveries.end()) return &*known;
        Deliveries& made = all_deliveries.emplace_front(
            Deliveries{&mail, {}, std::vector<std::uint32_t>(first_page.back() + 1)});
        std::vector<std::pair<std::size_t, IdSet::Match>> found;
        found.reserve(mail.addressees.size());
        for (std::size_t index = 0; index < mail.addressees.size(); index += mail.run_length(index)) {
            const Store::Place place = store->find(mail.addressees[index]);
            if (place.handle == entt::null) continue;
            const std::size_t row = store->groups[place.group].ids->set().index(place.handle);
            found.push_back({first_page[place.group] + row / block_rows,
                             {static_cast<int>(row % block_rows), static_cast<int>(index)}});
            ++made.starts[found.back().first];
        }
        std::partial_sum(made.starts.begin(), made.starts.end(), made.starts.begin());
        made.matches.resize(found.size());
        for (const auto& [page, match] : found) made.matches[--made.starts[page]] = match;
        return &made;
    }

    void add_to_plan(std::size_t position, Scene::Stage stage)
    {
        const System& system = *scene->systems[position];
        if (system.loop != Loop::once && !with_rows[system.index]) return;
        PeerSystem planned;
        planned.system = &system;
        planned.position = static_cast<std::uint32_t>(position);
        planned.call.outbox = &outbox;
        for (std::size_t index = 0; index < system.reads.size(); ++index) {
            const Reading& read = system.reads[index];
            const bool is_slabs = read.from == From::columns || read.from == From::lookup;
            const void* input = planned.call.inputs[index] =
                is_slabs ? slabs_for(system, read, stage) : exchange.input_for(read);
            if (read.from != From::inbox) continue;
            if (input == nullptr) return;
            planned.deliveries = deliveries_for(*static_cast<const Mail*>(input));
        }
        for (std::size_t part = 0; part < system.writes.size(); ++part)
            planned.call.outputs[part] = exchange.output_for(system.writes[part]);
        plan.push_back(planned);
    }

    /// Calls `visit(output, column)` for each column that the system writes.
    template <class Visit>
    static void each_written(PeerSystem& planned, const Archetype& archetype, Visit visit)
    {
        for (std::size_t part = 0; part < planned.system->writes.size(); ++part) {
            const Writing& write = planned.system->writes[part];
            if (write.to == Writing::To::column)
                visit(planned.call.outputs[part], archetype.column_at[write.index]);
        }
    }

    void bind_page(PeerSystem& planned, const Group& group, std::size_t page)
    {
        Call& call = planned.call;
        call.ids = ids_of(group, page);
        call.rows = static_cast<int>(group.handles(page).size());
        for (std::size_t index = 0; index < planned.system->reads.size(); ++index) {
            const Reading& read = planned.system->reads[index];
            if (read.from == From::id) call.inputs[index] = call.ids;
            if (read.from == From::kind) call.inputs[index] = &group.archetype->kind;
            if (read.from != From::column && read.from != From::optional) continue;
            const int column = group.archetype->column_at[read.index];
            call.inputs[index] = planned.deliveries != nullptr ? mailed_values(group, column, page, call)
                                                               : values(group, column, page, false, scratch);
        }
        each_written(planned, *group.archetype, [&](void*& output, int column) {
            if (planned.deliveries == nullptr && store->layout == Layout::pages)
                output = group.pools[column]->page(page);
            else
                output =
                    scratch.emplace_back(call.rows * group.archetype->columns[column].type->bytes()).fill();
        });
    }

    /// A view fetches only the rows that have mail.
    const Word* mailed_values(const Group& group, int column, std::size_t page, const Call& call)
    {
        if (store->layout == Layout::pages || column < 0 || !group.pools[column])
            return values(group, column, page, false, scratch);
        const int words = group.archetype->columns[column].words;
        Word* copy = scratch.emplace_back(call.rows * words * sizeof(Word)).fill<Word>();
        for (const IdSet::Match match : call.deliveries)
            group.pools[column]->fetch(group.handles(page).subspan(match.row, 1), copy + match.row * words);
        return copy;
    }

    void write_back(const Group& group, int column, std::size_t page,
                    std::span<const IdSet::Match> deliveries, const Word* output) const
    {
        Pool& pool = *group.pools[column];
        if (deliveries.empty() && store->layout == Layout::views) pool.store(group.handles(page), output);
        const int words = group.archetype->columns[column].words;
        Word* raw = store->layout == Layout::pages ? pool.page(page) : nullptr;
        for (const IdSet::Match match : deliveries) {
            if (raw != nullptr)
                std::copy_n(output, words, raw + match.row * words);
            else
                pool.store(group.handles(page).subspan(match.row, 1), output);
            output += words;
        }
    }

    void run_page(PeerSystem& planned, std::size_t number, std::size_t page)
    {
        if (planned.deliveries != nullptr) {
            const std::uint32_t* start = &planned.deliveries->starts[first_page[number] + page];
            if (start[0] == start[1]) return;
            planned.call.deliveries =
                std::span(planned.deliveries->matches).subspan(start[0], start[1] - start[0]);
        }
        const Group& group = store->groups[number];
        bind_page(planned, group, page);
        outbox.system = planned.position;
        planned.system->run(planned.call);
        each_written(planned, *group.archetype, [&](void* output, int column) {
            write_back(group, column, page, planned.call.deliveries, static_cast<const Word*>(output));
        });
        scratch.clear();
    }

    Store* store;
    const Scene* scene;
    SystemSet with_rows;
    std::vector<std::size_t> first_page;
    std::vector<PeerSystem> plan;
    Outbox outbox;
    std::forward_list<std::vector<Slab>> slab_lists;
    std::forward_list<Slabs> all_slabs;
    std::forward_list<Deliveries> all_deliveries;
    std::vector<Chunk> copies;
    std::vector<Chunk> scratch;
};

void carry_out(Store& store, World& rest, const Requests& requests)
{
    std::vector<Entity> despawned;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request request = requests.head(index);
        if (request.verb == Request::Verb::despawn) despawned.push_back(request.target);
        if (request.verb == Request::Verb::despawn || store.find(request.target).handle == entt::null)
            continue;
        Row row = store.read(request.target);
        requests.alter(index, registry_of(rest), row);
        store.erase({&row.id, 1});
        store.insert(row.archetype, {&row.id, 1}, row.words.data());
    }
    store.erase(despawned);
    build_spawns(requests, *rest.definitions, most_entities - store.count(), rest.next_id,
                 [&](const auto& archetype, std::span<const Entity> ids, const Word* words) {
                     store.insert(archetype, ids, words);
                 });
}

} // namespace

void run_peer_tick(Store& store, World& rest, std::span<const Given> resources)
{
    PeerTick tick(store, rest, resources);
    for (const Scene::Stage stage : rest.definitions->scene.stages) tick.run_stage(stage);
    rest.caches = tick.exchange.take_caches();
    rest.clock = tick.exchange.clock;
    rest.singles = std::move(tick.exchange.singles);
    rest.events = std::move(tick.exchange.events);
    carry_out(store, rest, tick.exchange.requests);
}

} // namespace ember::bench
