#include "content/problem.hpp"
#include "devtools/workbench.hpp"

namespace ember {

void Workbench::change(const Amendment& amendment)
{
    if (!before_changes) before_changes = session();
    branch();
    const auto* fresh = std::get_if<std::shared_ptr<const Rules>>(&amendment);
    if (fresh == nullptr || *fresh != session().rules) send(Amend{amendment});
    // Nothing slides to where it was put.
    app.decoration.before = app.decoration.now;
}

void Workbench::edit(const Edit& wanted, int gesture)
{
    EntityMemento memento = memento_before(*session().present, wanted);
    change(wanted);
    remember(std::move(memento), gesture);
}

void Workbench::tweak(const Tweak& wanted, int gesture)
{
    if (is_viewing()) branch();
    Tweaks before = tweaks;
    use_tweaks(with_tweak(*loaded, tweaks, wanted));
    remember(std::move(before), gesture);
}

void Workbench::use_tweaks(Tweaks wanted)
{
    tweaks = std::move(wanted);
    newest = tweaked(loaded, tweaks);
    change(newest);
}

void Workbench::reload(const std::shared_ptr<const Rules>& fresh)
{
    const std::shared_ptr<const Rules> before = std::exchange(loaded, fresh);
    for (std::vector<Done>* stack : {&done, &undone}) {
        for (Done& one : *stack) {
            if (auto* old = std::get_if<Tweaks>(&one.memento)) *old = still_wanted(*old, *before, *fresh);
        }
    }
    use_tweaks(still_wanted(tweaks, *before, *fresh));
}

void Workbench::mark_saved()
{
    loaded = newest;
    tweaks.clear();
    for (std::vector<Done>* stack : {&done, &undone})
        std::erase_if(*stack, [](const Done& one) { return std::holds_alternative<Tweaks>(one.memento); });
}

void Workbench::remember(Memento memento, int gesture)
{
    undone.clear();
    if (gesture != 0 && !done.empty() && done.back().gesture == gesture) return;
    done.push_back({session().tick, gesture, std::move(memento)});
}

void Workbench::take_back(std::vector<Done>& from, std::vector<Done>& to, const char* verb)
{
    if (!from.empty()) branch();
    if (from.empty()) throw BadInput(std::string("there is nothing to ") + verb);
    Memento memento = std::move(from.back().memento);
    from.pop_back();
    if (auto* old_tweaks = std::get_if<Tweaks>(&memento)) {
        to.push_back({session().tick, 0, tweaks});
        return use_tweaks(std::move(*old_tweaks));
    }
    auto& part = std::get<EntityMemento>(memento);
    const std::optional<Edit> restoring = edit_to_restore(*session().present, part);
    if (!restoring) throw BadInput("the entity that was changed has gone");
    part.row = find_row(*session().present, part.entity);
    to.push_back({session().tick, 0, std::move(part)});
    change(*restoring);
}

} // namespace ember
