// Integers of 128 bits. Compilers for 32-bit processors have none, and there Boost's stand in.
#pragma once

#ifndef __SIZEOF_INT128__
#include <boost/multiprecision/cpp_int.hpp>
#endif

namespace wordcover::cover {

#ifdef __SIZEOF_INT128__
__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;
#else
using Int128 = boost::multiprecision::int128_t;
using Uint128 = boost::multiprecision::uint128_t;
#endif

}  // namespace wordcover::cover
