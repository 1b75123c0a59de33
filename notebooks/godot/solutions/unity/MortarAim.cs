using UnityEngine;

public static class MortarAim
{
    // The muzzle velocity of the highest lob that lands on the creep, or zero if none does.
    // road starts at the creep, and is measured from the muzzle.
    public static Vector3 Lob(
        Vector3[] road, float pace, float speed, Vector3 gravity, float tick, float damping)
    {
        float speedLeft = 1;
        float coast = 0;  // How far each m/s at the muzzle has carried the shell.
        Vector3 fallVelocity = Vector3.zero, drop = Vector3.zero;
        Vector3 before = Vector3.positiveInfinity, highest = Vector3.zero;
        for (int step = 1; step < Mathf.RoundToInt(10 / tick); step++)
        {
            speedLeft *= 1 - damping * tick;
            coast += speedLeft * tick;
            fallVelocity = (fallVelocity + gravity * tick) * (1 - damping * tick);
            drop += fallVelocity * tick;
            Vector3 needed = (PointOnRoad(road, pace * step * tick) - drop) / coast;
            if (before.magnitude <= speed && needed.magnitude > speed)
            {
                float share = (speed - before.magnitude) / (needed.magnitude - before.magnitude);
                highest = before + (needed - before) * share;
            }
            before = needed;
        }
        return highest;
    }

    static Vector3 PointOnRoad(Vector3[] road, float distance)
    {
        for (int i = 1; i < road.Length; i++)
        {
            Vector3 leg = road[i] - road[i - 1];
            if (distance < leg.magnitude) return road[i - 1] + leg.normalized * distance;
            distance -= leg.magnitude;
        }
        return road[road.Length - 1];
    }
}
