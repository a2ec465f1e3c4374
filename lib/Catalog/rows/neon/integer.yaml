# Arm's lanewise integer intrinsics that x86 lacks. A type gives only the size.

# Halving adds
vhaddq_s8: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddS, element: 1}
vhaddq_s16: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddS, element: 2}
vhaddq_s32: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddS, element: 4}
vhaddq_u8: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddU, element: 1}
vhaddq_u16: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddU, element: 2}
vhaddq_u32: {type: m128i(m128i m128i), is: Lanewise, op: HalvingAddU, element: 4}

# Rounding halving adds
vrhaddq_s8: {type: m128i(m128i m128i), is: Lanewise, op: AverageS, element: 1}
vrhaddq_s16: {type: m128i(m128i m128i), is: Lanewise, op: AverageS, element: 2}
vrhaddq_s32: {type: m128i(m128i m128i), is: Lanewise, op: AverageS, element: 4}
vrhaddq_u8: {type: m128i(m128i m128i), is: Lanewise, op: Average, element: 1}
vrhaddq_u16: {type: m128i(m128i m128i), is: Lanewise, op: Average, element: 2}
vrhaddq_u32: {type: m128i(m128i m128i), is: Lanewise, op: Average, element: 4}

# Halving subtractions
vhsubq_s8: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubS, element: 1}
vhsubq_s16: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubS, element: 2}
vhsubq_s32: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubS, element: 4}
vhsubq_u8: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubU, element: 1}
vhsubq_u16: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubU, element: 2}
vhsubq_u32: {type: m128i(m128i m128i), is: Lanewise, op: HalvingSubU, element: 4}

# Absolute differences
vabdq_s8: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffS, element: 1}
vabdq_s16: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffS, element: 2}
vabdq_s32: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffS, element: 4}
vabdq_u8: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffU, element: 1}
vabdq_u16: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffU, element: 2}
vabdq_u32: {type: m128i(m128i m128i), is: Lanewise, op: AbsDiffU, element: 4}

# Saturating doubling multiplies
vqdmulhq_s16: {type: m128i(m128i m128i), is: Lanewise, op: DoublingMulHigh, element: 2}
vqdmulhq_s32: {type: m128i(m128i m128i), is: Lanewise, op: DoublingMulHigh, element: 4}
vqrdmulhq_s16: {type: m128i(m128i m128i), is: Lanewise, op: DoublingMulHighRound, element: 2}
vqrdmulhq_s32: {type: m128i(m128i m128i), is: Lanewise, op: DoublingMulHighRound, element: 4}
