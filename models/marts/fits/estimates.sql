{{ possible_estimates(
    ref('fit_estimates'), ref('models'), ref('scores'), ref('axes'), ref('benchmark_needs'), ref('release')
) }}
