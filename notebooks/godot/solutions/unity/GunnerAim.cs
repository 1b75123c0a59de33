using UnityEngine;

public static class GunnerAim
{
    // A point on the ground to shell, so that the blast touches the player with this chance.
    // Pass Random.value for u and for v.
    public static Vector3 AimPoint(
        Vector3 player, float playerRadius, float blast, float chance, float u, float v)
    {
        float reach = blast + playerRadius;
        // The circle that hurts must be the share `chance` of the area that shells fall in.
        float scatter = reach / Mathf.Sqrt(Mathf.Max(chance, 0.001f));
        var outwards = new Vector3(Mathf.Cos(2 * Mathf.PI * v), 0, Mathf.Sin(2 * Mathf.PI * v));
        return player + outwards * (scatter * Mathf.Sqrt(u));
    }
}
