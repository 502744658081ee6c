#pragma once

// Turns a plain function into a System: reads its signature, and writes the loop round it.

#include "engine/parameters.hpp"
#include "engine/results.hpp"
#include "engine/simd.hpp"

#include <algorithm>

namespace ember {
namespace detail {

template <auto function, class Returned, class ArgumentList, class ArgumentIndices, class PartList,
          class PartIndices>
struct Loops;

template <auto function, class Returned, class... Arguments, std::size_t... argument, class... Parts,
          std::size_t... part>
struct Loops<function, Returned, Types<Arguments...>, std::index_sequence<argument...>, Types<Parts...>,
             std::index_sequence<part...>> {
    template <From from>
    static constexpr int taken = ((ParameterFor<Arguments>::from == from ? 1 : 0) + ... + 0);
    static constexpr bool per_entity = taken<From::id> + taken<From::column> + taken<From::inbox> > 0;
    static constexpr Loop shape = !per_entity                   ? Loop::once
                                  : taken<From::inbox> > 0      ? Loop::mail
                                  : (ComponentType<Parts>&&...) ? Loop::dense
                                  : (is_maybe<Parts>&&...)      ? Loop::sifted
                                                                : Loop::scalar;
    static_assert(taken<From::inbox> <= 1, "a system has at most one inbox");
    static_assert(per_entity ? !((SingleType<Parts> || ResourceType<Parts>) || ...)
                             : !(ComponentType<Parts> || ...),
                  "a system for one entity returns components; one for none returns singles and resources");
    static_assert(sizeof...(Arguments) <= most_parameters && sizeof...(Parts) <= most_parameters);

    using Outputs = std::array<void*, sizeof...(Parts)>;

    static void visit(IdSet::Match match, const Destination& to, const Outputs& outputs,
                      const ParameterFor<Arguments>&... parameters)
    {
        Returned returned = function(parameters.at(match)...);

        (Result<Parts>::store(outputs[part], to, PartsOf<Returned>::template part<part>(returned)), ...);
    }

    static void visit_if_alive(int row, const Call& call, const Outputs& outputs,
                               const ParameterFor<Arguments>&... parameters)
    {
        if (call.ids[row] != Entity::none)
            visit({row, 0}, {row, {call.ids[row], row}, call.outbox}, outputs, parameters...);
    }

    /// Most rows return nothing. The compiler drops the messages from the first pass and vectorises what is
    /// left; the function is pure, so running it again for the few rows that remain gives their messages.
    static void sift(const Call& call, const Outputs& outputs, const ParameterFor<Arguments>&... parameters)
    {
        constexpr int batch = 128;
        std::array<std::int32_t, batch> flags;
        for (int first = 0; first < call.rows; first += batch) {
            const int count = std::min(batch, call.rows - first);
            std::int32_t raised = 0;
            EMBER_INDEPENDENT
            for (int row = 0; row < count; ++row) {
                Returned returned = function(parameters.at({first + row, 0})...);
                const std::int32_t flag = (PartsOf<Returned>::template part<part>(returned).present | ...);
                flags[row] = flag;
                raised += flag;
            }
            for (int row = 0; raised > 0; ++row) {
                if (flags[row] == 0) [[likely]]
                    continue;
                --raised;
                visit_if_alive(first + row, call, outputs, parameters...);
            }
        }
    }

    static void loop(const Call& call, const Outputs outputs, const ParameterFor<Arguments>... parameters)
    {
        const int rows = call.rows;
        if constexpr (shape == Loop::once) {
            visit({}, {0, {}, call.outbox}, outputs, parameters...);
        } else if constexpr (shape == Loop::mail) {
            // The rows are scattered, so ask for them all before waiting for any.
            for (const IdSet::Match match : call.deliveries) (prefetch(parameters, match.row), ...);
            int slot = 0;
            for (const IdSet::Match match : call.deliveries)
                visit(match, {slot++, {call.ids[match.row], match.row}, call.outbox}, outputs, parameters...);
        } else if constexpr (shape == Loop::dense) {
            EMBER_INDEPENDENT
            for (int row = 0; row < rows; ++row) visit({row, 0}, {row, {}, nullptr}, outputs, parameters...);
        } else if constexpr (shape == Loop::sifted) {
            sift(call, outputs, parameters...);
        } else {
            for (int row = 0; row < rows; ++row) visit_if_alive(row, call, outputs, parameters...);
        }
    }

    static void run(const Call& call)
    {
        loop(call, {call.outputs[part]...}, ParameterFor<Arguments>(call.inputs[argument])...);
    }

    static System system(std::string_view name, std::string_view help)
    {
        System made{name, help, shape, {ParameterFor<Arguments>::reading()...}, {Result<Parts>::writing()...},
                    run};
        if constexpr (shape == Loop::dense || shape == Loop::sifted)
            made.run = vectorised<run, const Call&>();
        return made;
    }
};

template <auto function, class Returned, class... Arguments, class... Parts>
System make_system(std::string_view name, std::string_view help, Types<Arguments...> arguments,
                   Types<Parts...> parts)
{
    return Loops<function, Returned, decltype(arguments), std::index_sequence_for<Arguments...>,
                 decltype(parts), std::index_sequence_for<Parts...>>::system(name, help);
}

template <auto function, class Returned, class... Arguments>
System make_system(std::string_view name, std::string_view help, Returned (*)(Arguments...))
{
    static_assert((ReadOnly<Arguments> && ...),
                  "a system cannot take a mutable reference: return the new value");
    static_assert((Readable<Arguments> && ...),
                  "a system takes only what engine/signature.hpp lists, never the world");
    return make_system<function, Returned>(name, help, Types<Arguments...>{},
                                           typename PartsOf<Returned>::List{});
}

} // namespace detail

template <auto function>
System make_system(std::string_view name, std::string_view help)
{
    return detail::make_system<function>(name, help, function);
}

} // namespace ember
