#include "engine/block_run.hpp"

namespace ember {
namespace {

/// A column that a system writes.
struct Written {
    Chunk* old = nullptr;
    Chunk fresh; ///< Empty where the system writes over the old.
    std::size_t row_bytes = 0;
};

void bind_rows(const System& system, const Archetype& archetype, const Block& block, Call& call)
{
    using From = Reading::From;
    call.ids = block.ids.data<Entity>();
    call.rows = block.rows;
    const void** input = call.inputs.data();
    for (const Reading& read : system.reads) {
        if (read.from == From::column || read.from == From::optional)
            *input = column_input(block, archetype.column_at[read.index]);
        else if (read.from == From::id)
            *input = call.ids;
        else if (read.from == From::kind)
            *input = &archetype.kind;
        ++input;
    }
}

void* open_output(Written& write, Loop loop, const Call& call)
{
    if (loop == Loop::mail) {
        write.fresh = Chunk(call.deliveries.size() * write.row_bytes);
        return write.fresh.fill();
    }
    if (write.old->is_unique()) return write.old->fill();
    write.fresh = Chunk(call.rows * write.row_bytes);
    // Only a dense loop writes the despawned rows, which must hold sound values too.
    if (loop != Loop::dense) std::memcpy(write.fresh.fill(), write.old->data(), call.rows * write.row_bytes);
    return write.fresh.fill();
}

void keep_delivered(Written& write, const Call& call)
{
    const std::size_t bytes = write.row_bytes;
    const std::byte* value = write.fresh.data();
    for (const IdSet::Match match : call.deliveries) {
        if (std::memcmp(write.old->data() + match.row * bytes, value, bytes) != 0) {
            write.old->own(call.rows * bytes, call.rows * bytes);
            std::memcpy(write.old->fill() + match.row * bytes, value, bytes);
        }
        value += bytes;
    }
}

void keep_if_changed(Written& write, const Call& call)
{
    if (write.fresh.capacity() > 0 &&
        std::memcmp(write.fresh.data(), write.old->data(), call.rows * write.row_bytes) != 0)
        *write.old = std::move(write.fresh);
}

/// Opens the outputs from `part` on, one a level, and runs the system at the bottom.
void run_with_outputs(const System& system, std::size_t part, const Archetype& archetype, Block& block,
                      Call& call)
{
    while (part < system.writes.size() && system.writes[part].to != Writing::To::column) ++part;
    if (part == system.writes.size()) return system.run(call);
    const int column = archetype.column_at[system.writes[part].index];
    Written write{&block.columns[column], {}, archetype.columns[column].words * sizeof(Word)};
    call.outputs[part] = open_output(write, system.loop, call);
    run_with_outputs(system, part + 1, archetype, block, call);
    if (system.loop == Loop::mail)
        keep_delivered(write, call);
    else
        keep_if_changed(write, call);
}

} // namespace

const void* column_input(const Block& block, int column)
{
    if (column < 0) return nullptr;
    // A component with no fields has no chunk, but must still have an address.
    return block.columns[column] == Chunk() ? static_cast<const void*>(&block) : block.columns[column].data();
}

void run_on_block(const System& system, const Archetype& archetype, Block& block, Call& call)
{
    bind_rows(system, archetype, block, call);
    run_with_outputs(system, 0, archetype, block, call);
}

} // namespace ember
