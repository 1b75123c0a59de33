using UnityEngine;

public static class TurretAim
{
    // The muzzle velocity of the quickest Rigidbody shot that hits, or zero if none does.
    public static Vector3 Aim(
        Vector3 gap, Vector3 targetVelocity, float speed, Vector3 gravity, float tick, float damping)
    {
        float keep = 1 - damping * tick, speedLeft = 1;
        float coast = 0;  // How far each m/s at the muzzle has carried the shell.
        Vector3 fallVelocity = Vector3.zero, drop = Vector3.zero, tooFast = Vector3.zero;
        for (int step = 1; step < Mathf.RoundToInt(10 / tick); step++)
        {
            speedLeft *= keep;
            coast += speedLeft * tick;
            fallVelocity = (fallVelocity + gravity * tick) * keep;
            drop += fallVelocity * tick;
            Vector3 needed = (gap + targetVelocity * (step * tick) - drop) / coast;
            if (needed.magnitude <= speed)
            {
                // The true answer lies between this tick's and the last one's.
                float share = (speed - tooFast.magnitude) / (needed.magnitude - tooFast.magnitude);
                return tooFast + (needed - tooFast) * share;
            }
            tooFast = needed;
        }
        return Vector3.zero;
    }
}
