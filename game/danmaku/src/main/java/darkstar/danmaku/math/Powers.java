package darkstar.danmaku.math;

/** Powers, good to about twelve digits. Unlike {@code StrictMath}, it allocates nothing. */
public final class Powers {
    private static final double LN_2 = 0.6931471805599453;
    private static final int MANTISSA_BITS = 52;
    private static final int BIAS = 1023;

    private Powers() {}

    public static double pow(double base, double exponent) {
        if (exponent == Math.rint(exponent) && Math.abs(exponent) <= 16) {
            double product = 1;
            for (int i = (int) Math.abs(exponent); i > 0; i--) {
                product *= base;
            }
            return exponent < 0 ? 1 / product : product;
        }
        if (base == 0) {
            return exponent > 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        if (base < 0 && exponent == Math.rint(exponent)) {
            return exponent % 2 == 0 ? pow(-base, exponent) : -pow(-base, exponent);
        }
        return base > 0 ? twoToThe(exponent * log2(base)) : Double.NaN;
    }

    private static double log2(double value) {
        long bits = Double.doubleToLongBits(value);
        long twos = (bits >> MANTISSA_BITS) - BIAS;
        double mantissa = Double.longBitsToDouble(bits - (twos << MANTISSA_BITS));
        double ratio = (mantissa - 1) / (mantissa + 1);
        double series = 0;
        for (int odd = 27; odd >= 1; odd -= 2) {
            series = 1.0 / odd + ratio * ratio * series;
        }
        return (double) twos + 2 * ratio * series / LN_2;
    }

    private static double twoToThe(double power) {
        if (Math.abs(power) >= BIAS - 1) {
            return power < 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        double twos = Math.rint(power);
        double rest = (power - twos) * LN_2;
        double series = 1;
        for (int term = 12; term >= 1; term--) {
            series = 1 + rest * series / term;
        }
        return series * Double.longBitsToDouble(((long) twos + BIAS) << MANTISSA_BITS);
    }
}
