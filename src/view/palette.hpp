#pragma once

#include "game/media/image.hpp"

/// The colours of the art's palette that the interface uses.
namespace ember::colour {

constexpr Pixel ink = 0xff1b1226;
constexpr Pixel dusk = 0xff33213f;
constexpr Pixel plum = 0xff54345c;
constexpr Pixel mauve = 0xff8c5079;
constexpr Pixel slate = 0xff6c6a8c;
constexpr Pixel mist = 0xffdcd3de;
constexpr Pixel pine = 0xff285446;
constexpr Pixel moss = 0xff3f7749;
constexpr Pixel pink = 0xfff58fa4;
constexpr Pixel stone = 0xffa5a0b8;
constexpr Pixel white = 0xfffffaf0;
constexpr Pixel cream = 0xfffbd9ab;
constexpr Pixel wine = 0xff8f2142;
constexpr Pixel red = 0xffd63b3b;
constexpr Pixel orange = 0xfff77a2e;
constexpr Pixel gold = 0xffffb640;
constexpr Pixel yellow = 0xfffff08a;
constexpr Pixel blue = 0xff479fd8;
constexpr Pixel ice = 0xff9ce8f2;
constexpr Pixel violet = 0xffc383f0;

} // namespace ember::colour
