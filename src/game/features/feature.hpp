#pragma once

// What every feature's source file needs.

#include "engine/make_system.hpp"
#include "engine/random.hpp"
#include "engine/registry.hpp"
#include "game/features/motion.hpp"
