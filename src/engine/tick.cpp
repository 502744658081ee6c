#include "engine/tick.hpp"

#include "engine/block_run.hpp"
#include "engine/draft.hpp"
#include "engine/tidy.hpp"
#include "engine/workers.hpp"

#include <memory_resource>

namespace ember {
namespace {

using From = Reading::From;

/// Below this, waking another thread costs more than it saves.
constexpr int worth_sharing = 16384;

/// A system of the running stage, with the inputs that are the same for every block.
struct Planned {
    Planned(const System& planned, std::size_t at)
        : system(&planned), position(static_cast<std::uint32_t>(at))
    {
    }

    const System* system;
    std::uint32_t position;
    const Search* addressees = nullptr;
    Call call;
};

/// One block to take through the stage, or one system to run once.
struct Task {
    const Archetype* archetype = nullptr;
    Block* block = nullptr;
    std::uint32_t number = 0; ///< Of the block in the world, or of the system in the plan.
};

class TickRunner {
public:
    TickRunner(const World& before, std::span<const Given> resources, Workers* helpers)
        : scene(&before.definitions->scene),
          draft(without_events(before)),
          exchange(before, resources),
          workers(helpers != nullptr && count_entities(before) >= worth_sharing ? helpers : nullptr)
    {
        for (const auto& table : before.tables) with_rows |= table->archetype->systems;
        systems.reserve(32);
        tasks.reserve(32);
    }

    void run_stage(Scene::Stage stage)
    {
        plan(stage);
        if (systems.empty()) return;
        list_tasks();
        if (workers != nullptr) {
            if (outboxes.size() < tasks.size()) outboxes.resize(tasks.size());
            workers->for_each(tasks.size(), [&](std::size_t task) {
                std::vector<Planned> own(systems.begin(), systems.end()); // each binds its own block
                std::vector<IdSet::Match> matches;
                run_task(tasks[task], own, outboxes[task], matches);
            });
        } else {
            for (const Task& task : tasks) run_task(task, systems, outboxes[0], scratch);
        }
        note_senders();
        exchange.end_stage(outboxes);
    }

    /// A copy of the world so far, which the rest of the tick leaves alone.
    World peek()
    {
        World world = draft.world;
        draft = Draft(world);
        peeked.insert(peeked.end(), world.tables.begin(), world.tables.end());
        world.clock = exchange.clock;
        world.singles = exchange.singles;
        world.events = exchange.events;
        return world;
    }

    const Requests& requests() const { return exchange.requests; }

    World finish()
    {
        pinned.clear();
        peeked.clear();
        draft.world.clock = exchange.clock;
        draft.world.caches = exchange.take_caches();
        draft.world.singles = std::move(exchange.singles);
        draft.world.events = std::move(exchange.events);
        apply_requests(draft, exchange.requests, sightings);
        tidy(draft, workers);
        return std::move(draft).finish();
    }

private:
    static World without_events(const World& world)
    {
        return {world.clock, world.next_id, world.definitions, world.tables, {}, {}, {}};
    }

    Slab slab_of(const Reading& read, const Archetype& archetype, const Block& block)
    {
        Slab slab{block.rows, block.live, archetype.kind, block.ids.data<Entity>(), {}};
        for (std::size_t index = 0; index < read.types.size(); ++index) {
            const int column = archetype.find(read.types[index]->id);
            slab.columns[index] = column_input(block, column);
            // Any other chunk belongs to an earlier world too, so it neither changes nor goes in this tick.
            const Chunk& chunk = block.columns[column];
            if (chunk.capacity() > 0 && chunk.is_unique()) pinned.push_back(chunk);
        }
        return slab;
    }

    const Slabs* slabs_for(const Reading& read)
    {
        const auto has_all = [&](const Table& table) {
            return (table.archetype->set & read.set) == read.set;
        };
        std::size_t count = 0;
        for (const auto& table : draft.world.tables) count += has_all(*table) ? table->blocks.size() : 0;
        if (count == 0) return &no_slabs;
        Slab* const first = std::pmr::polymorphic_allocator<Slab>(&arena).allocate(count);
        Slab* next = first;
        for (const auto& table : draft.world.tables) {
            if (!has_all(*table)) continue;
            for (const Block& block : table->blocks)
                std::construct_at(next++, slab_of(read, *table->archetype, block));
        }
        return &all_slabs.emplace_front(std::span(first, count));
    }

    const Search* search_for(const Mail& mail)
    {
        for (const auto& [known, search] : searches) {
            if (known == &mail) return &search;
        }
        return &searches.emplace_front(&mail, Search(mail.set, sightings)).second;
    }

    bool has_work(Scene::Brief brief) const
    {
        return brief.runs_once ||
               (with_rows[brief.index] &&
                (brief.inbox == Name::none || find_events(exchange.events, brief.inbox) != nullptr));
    }

    void bind(Planned& planned)
    {
        const void** input = planned.call.inputs.data();
        for (const Reading& read : planned.system->reads) {
            if (read.from == From::columns || read.from == From::lookup)
                *input = slabs_for(read);
            else if (read.from >= From::inbox)
                *input = exchange.input_for(read);
            else
                *input = nullptr;
            if (read.from == From::inbox) planned.addressees = search_for(*static_cast<const Mail*>(*input));
            ++input;
        }
        void** output = planned.call.outputs.data();
        for (const Writing& write : planned.system->writes)
            *output++ = planned.system->loop == Loop::once ? exchange.output_for(write) : nullptr;
    }

    void plan(Scene::Stage stage)
    {
        systems.clear();
        for (std::size_t position = stage.begin; position < stage.end; ++position) {
            if (has_work(scene->briefs[position]))
                bind(systems.emplace_back(*scene->systems[position], position));
        }
    }

    void list_tasks()
    {
        tasks.clear();
        SystemSet planned;
        for (std::uint32_t number = 0; number < systems.size(); ++number) {
            if (systems[number].system->loop == Loop::once)
                tasks.push_back({nullptr, nullptr, number});
            else
                planned[systems[number].system->index] = true;
        }
        if (planned.none()) return;
        // The latest tables hold the shots, whose blocks take longest and so should not be left to the end.
        const std::size_t first = tasks.size();
        std::uint32_t number = 0;
        for (std::size_t table = 0; table < draft.world.tables.size(); ++table) {
            const Archetype& archetype = *draft.world.tables[table]->archetype;
            if ((archetype.systems & planned).none()) {
                number += static_cast<std::uint32_t>(draft.world.tables[table]->blocks.size());
                continue;
            }
            for (Block& block : draft.edit(table).blocks) tasks.push_back({&archetype, &block, number++});
        }
        if (workers != nullptr) std::reverse(tasks.begin() + static_cast<std::ptrdiff_t>(first), tasks.end());
    }

    static void run_task(const Task& task, std::span<Planned> plan, Outbox& outbox,
                         std::vector<IdSet::Match>& matches)
    {
        const auto ready = [&](Planned& planned) -> Call& {
            outbox.system = planned.position;
            planned.call.outbox = &outbox;
            return planned.call;
        };
        if (task.block == nullptr) return plan[task.number].system->run(ready(plan[task.number]));
        outbox.block = task.number;
        const Search* searched = nullptr;
        std::span<const IdSet::Match> deliveries;
        for (Planned& planned : plan) {
            if (!planned.system->runs_on(*task.archetype)) continue;
            if (planned.addressees != nullptr) {
                if (std::exchange(searched, planned.addressees) != planned.addressees)
                    deliveries = searched->in(task.number, *task.block, matches);
                if (deliveries.empty()) continue;
                planned.call.deliveries = deliveries;
            }
            run_on_block(*planned.system, *task.archetype, *task.block, ready(planned));
        }
    }

    void note_senders()
    {
        for (const Outbox& outbox : outboxes) {
            for (const Outbox::Message& message : outbox.messages) {
                const Entity id = message.sender.id;
                if (id != Entity::none && (sightings.empty() || sightings.back().id != id))
                    sightings.push_back({id, message.block, message.sender.row});
            }
        }
    }

    // A small world's tick takes a few microseconds, so its bookkeeping stays off the heap.
    std::array<std::byte, 24 << 10> arena_memory;
    std::pmr::monotonic_buffer_resource arena{arena_memory.data(), arena_memory.size()};

    const Scene* scene;
    Draft draft;
    Exchange exchange;
    Workers* workers;
    SystemSet with_rows;
    std::pmr::vector<Planned> systems{&arena};
    std::pmr::vector<Task> tasks{&arena};
    std::pmr::vector<Outbox> outboxes{1, &arena};
    std::pmr::vector<Sighting> sightings{&arena};
    std::pmr::forward_list<std::pair<const Mail*, Search>> searches{&arena};
    std::vector<IdSet::Match> scratch;
    Slabs no_slabs;
    std::pmr::forward_list<Slabs> all_slabs{&arena};
    std::pmr::vector<Chunk> pinned{&arena}; ///< Keeps slabs as they were, whatever later systems write.
    std::vector<std::shared_ptr<const Table>> peeked; ///< Slabs may point into these too.
};

} // namespace

World run_tick(const World& world, std::span<const Given> resources, const TickOptions& options)
{
    const Scene& scene = world.definitions->scene;
    TickRunner runner(world, resources, options.workers);
    if (!options.around_system && !options.after_system) {
        for (const Scene::Stage stage : scene.stages) runner.run_stage(stage);
        return runner.finish();
    }

    const auto watched = [&](const System* system, const std::function<void()>& work) {
        if (options.around_system)
            options.around_system(system, work);
        else
            work();
    };
    for (std::size_t position = 0; position < scene.systems.size(); ++position) {
        watched(scene.systems[position], [&] { runner.run_stage({position, position + 1}); });
        if (options.after_system)
            options.after_system(*scene.systems[position], runner.peek(), runner.requests());
    }
    World next;
    watched(nullptr, [&] { next = runner.finish(); });
    return next;
}

} // namespace ember
