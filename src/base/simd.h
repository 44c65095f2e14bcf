#pragma once
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace hatchery {

// Always four lanes, so that sums group the same way on every processor.
using Float4 = xsimd::make_sized_batch_t<float, 4>;
using Int4 = xsimd::make_sized_batch_t<int32_t, 4>;

}  // namespace hatchery
