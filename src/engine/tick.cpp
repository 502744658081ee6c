#include "engine/tick.hpp"

#include "engine/draft.hpp"
#include "engine/tidy.hpp"
#include "engine/workers.hpp"

namespace ember {
namespace {

using From = Reading::From;

/// Below this, waking another thread costs more than it saves.
constexpr int worth_sharing = 2 * block_rows;

/// A system of the running stage, with the inputs that are the same for every block.
struct Planned {
    const System* system = nullptr;
    std::uint32_t position = 0;
    std::array<const void*, most_parameters> inputs{};
    const Mail* mail = nullptr;
    Exchange::Produce produce;
};

/// One block to take through the stage, or one system to run once.
struct Task {
    const Archetype* archetype = nullptr;
    Block* block = nullptr;
    Planned* once = nullptr;
};

/// The rows of a block that have mail, kept while systems ask for the same mail.
struct Deliveries {
    const Mail* mail = nullptr;
    std::vector<IdSet::Match> matches;
};

const void* column_input(const Block& block, int column)
{
    if (column < 0) return nullptr;
    // A component with no fields has no chunk, but must still have an address.
    return block.columns[column].capacity() > 0 ? static_cast<const void*>(block.columns[column].data())
                                                : &block;
}

void bind_rows(const Planned& planned, const Archetype& archetype, const Block& block, Call& call)
{
    call.ids = block.ids.data<Entity>();
    call.rows = block.rows;
    const std::vector<Reading>& reads = planned.system->reads;
    for (std::size_t index = 0; index < reads.size(); ++index) {
        switch (reads[index].from) {
        case From::id: call.inputs[index] = call.ids; break;
        case From::kind: call.inputs[index] = &archetype.kind; break;
        case From::column:
        case From::optional:
            call.inputs[index] = column_input(block, archetype.column_at[reads[index].index]);
            break;
        default: call.inputs[index] = planned.inputs[index];
        }
    }
}

/// Runs the system into fresh chunks, and keeps those that differ from the old.
void run_on_block(const System& system, const Archetype& archetype, Block& block, Call& call)
{
    struct Written {
        Chunk* old = nullptr;
        Chunk fresh;
        std::size_t bytes = 0;
    };
    constexpr std::size_t most_written = 8;
    std::array<Written, most_written> written;
    std::size_t count = 0;
    for (std::size_t part = 0; part < system.writes.size(); ++part) {
        if (system.writes[part].to != Writing::To::column) continue;
        const int column = archetype.column_at[system.writes[part].index];
        Written& write = written.at(count++);
        write.old = &block.columns[column];
        write.bytes = static_cast<std::size_t>(block.rows) * archetype.columns[column].words * sizeof(Word);
        write.fresh = Chunk(write.bytes);
        if (system.loop != Loop::dense) std::memcpy(write.fresh.fill(), write.old->data(), write.bytes);
        call.outputs[part] = write.fresh.fill();
    }
    system.run(call);
    for (Written& write : std::span(written).first(count)) {
        if (std::memcmp(write.fresh.data(), write.old->data(), write.bytes) != 0)
            *write.old = std::move(write.fresh);
    }
}

class TickRunner {
public:
    TickRunner(const World& before, std::span<const Given> resources, Workers* helpers)
        : scene(&before.definitions->scene),
          draft(without_events(before)),
          exchange(before, resources),
          workers(helpers != nullptr && count_entities(before) >= worth_sharing ? helpers : nullptr)
    {
    }

    void run_stage(Scene::Stage stage)
    {
        plan(stage);
        list_tasks();
        if (workers != nullptr) {
            if (outboxes.size() < tasks.size()) outboxes.resize(tasks.size());
            workers->for_each(tasks.size(), [&](std::size_t task) {
                Deliveries own;
                run_task(tasks[task], outboxes[task], own);
            });
        } else {
            for (const Task& task : tasks) run_task(task, outboxes[0], deliveries);
        }
        for (Planned& planned : systems) exchange.accept(planned.produce);
        exchange.collect(outboxes);
    }

    /// A copy of the world so far, which the rest of the tick leaves alone.
    World peek()
    {
        World world = draft.world;
        draft = Draft(world);
        world.clock = exchange.clock;
        world.singles = exchange.singles;
        world.events = exchange.events;
        return world;
    }

    const Requests& requests() const { return exchange.requests; }

    World finish()
    {
        pinned.clear();
        draft.world.clock = exchange.clock;
        draft.world.caches = exchange.caches();
        draft.world.singles = std::move(exchange.singles);
        draft.world.events = std::move(exchange.events);
        apply_requests(draft, exchange.requests);
        tidy(draft);
        return std::move(draft).finish();
    }

private:
    static World without_events(const World& world)
    {
        return {world.clock, world.next_id, world.definitions, world.tables, {}, {}, {}};
    }

    const Slabs* pin(const Reading& read)
    {
        Slabs& slabs = all_slabs.emplace_front();
        for (const auto& table : draft.world.tables) {
            const Archetype& archetype = *table->archetype;
            if (!std::ranges::all_of(read.types,
                                     [&](const RecordType* type) { return archetype.find(type->id) >= 0; }))
                continue;
            for (const Block& block : table->blocks) {
                Slab& slab = slabs.all.emplace_back(
                    Slab{block.rows, block.live, archetype.kind, block.ids.data<Entity>(), {}});
                for (std::size_t index = 0; index < read.types.size(); ++index) {
                    const int column = archetype.find(read.types[index]->id);
                    slab.columns[index] = column_input(block, column);
                    pinned.push_back(block.columns[column]);
                }
            }
        }
        return &slabs;
    }

    bool has_rows(const System& system) const
    {
        return std::ranges::any_of(draft.world.tables,
                                   [&](const auto& table) { return system.runs_on(*table->archetype); });
    }

    void plan(Scene::Stage stage)
    {
        systems.clear();
        for (std::size_t position = stage.begin; position < stage.end; ++position) {
            const System& system = *scene->systems[position];
            if (system.loop != Loop::once && !has_rows(system)) continue;
            Planned& planned = systems.emplace_back();
            planned.system = &system;
            planned.position = static_cast<std::uint32_t>(position);
            for (std::size_t index = 0; index < system.reads.size(); ++index) {
                const Reading& read = system.reads[index];
                const bool is_slabs = read.from == From::columns || read.from == From::lookup;
                planned.inputs[index] = is_slabs ? pin(read) : exchange.input_for(read);
                if (read.from == From::inbox) planned.mail = static_cast<const Mail*>(planned.inputs[index]);
            }
            if (system.loop == Loop::mail && planned.mail == nullptr) systems.pop_back();
        }
    }

    void list_tasks()
    {
        tasks.clear();
        for (Planned& planned : systems) {
            if (planned.system->loop == Loop::once) tasks.push_back({nullptr, nullptr, &planned});
        }
        for (std::size_t table = 0; table < draft.world.tables.size(); ++table) {
            const Archetype& archetype = *draft.world.tables[table]->archetype;
            if (std::ranges::none_of(systems,
                                     [&](const Planned& planned) { return applies(planned, archetype); }))
                continue;
            for (Block& block : draft.edit(table).blocks) tasks.push_back({&archetype, &block, nullptr});
        }
    }

    static bool applies(const Planned& planned, const Archetype& archetype)
    {
        return planned.system->loop != Loop::once && planned.system->runs_on(archetype);
    }

    void run_task(const Task& task, Outbox& outbox, Deliveries& found) const
    {
        Call call;
        call.outbox = &outbox;
        if (task.once != nullptr) {
            outbox.system = task.once->position;
            call.inputs = task.once->inputs;
            return exchange.run_once(*task.once->system, call, task.once->produce);
        }
        found.mail = nullptr;
        for (const Planned& planned : systems) {
            if (!applies(planned, *task.archetype)) continue;
            if (planned.mail != nullptr) {
                const std::span ids(task.block->ids.data<Entity>(), task.block->rows);
                if (std::exchange(found.mail, planned.mail) != planned.mail)
                    planned.mail->set.scan(ids, found.matches);
                if (found.matches.empty()) continue;
                call.deliveries = found.matches;
            }
            outbox.system = planned.position;
            bind_rows(planned, *task.archetype, *task.block, call);
            run_on_block(*planned.system, *task.archetype, *task.block, call);
        }
    }

    const Scene* scene;
    Draft draft;
    Exchange exchange;
    Workers* workers;
    std::vector<Planned> systems;
    std::vector<Task> tasks;
    std::vector<Outbox> outboxes{1};
    Deliveries deliveries;
    std::forward_list<Slabs> all_slabs;
    std::vector<Chunk> pinned; ///< Keeps slabs readable after later systems replace their chunks.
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
